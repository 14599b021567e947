appliance-names =
    { $kind ->
        [refrigerator-efficient] Frigorífico (eficiente); frigorífico; nevera; refrigerador; refrigeradora; heladera; frigo; refri; frigorífico combi; nevera nueva; frigorífico nuevo; nevera eficiente
        [refrigerator-old-large] Frigorífico (viejo, grande); frigorífico viejo; frigorífico antiguo; nevera vieja; nevera antigua; refrigerador viejo; heladera vieja
        [small-refrigerator] Frigorífico pequeño; nevera pequeña; mininevera; mini nevera; minibar; frigobar; refrigerador pequeño; vinoteca
        [chest-freezer] Arcón congelador; congelador; congeladora; arcón; freezer
        [electric-kettle] Hervidor eléctrico; hervidor; hervidor de agua; pava eléctrica; tetera eléctrica
        [electric-kettle-120-v] Hervidor eléctrico (120 V)
        [microwave-oven] Microondas; horno microondas; horno de microondas
        [electric-oven] Horno eléctrico; horno
        [electric-hob-two-rings] Placa eléctrica (dos fuegos); vitrocerámica; vitro; placa de inducción; placa de cocina; cocina eléctrica; hornillo; anafe; parrilla eléctrica?; placa?
        [dishwasher] Lavavajillas; lavaplatos; friegaplatos; lavatrastes
        [coffee-maker] Cafetera; máquina de café; cafetera exprés
        [toaster] Tostadora; tostador
        [toaster-oven] Horno de sobremesa; minihorno; mini horno; horno tostador; hornito
        [air-fryer] Freidora de aire; freidora sin aceite; airfryer
        [deep-fryer] Freidora; freidora de aceite
        [rice-cooker] Arrocera; olla arrocera
        [slow-cooker] Olla de cocción lenta; olla lenta
        [blender] Batidora de vaso; batidora; licuadora
        [food-processor] Procesador de alimentos; procesadora; picadora; robot de cocina?
        [bread-maker] Panificadora; máquina de pan
        [extractor-fan] Extractor; campana extractora; campana
        [washing-machine-hot-water-feed] Lavadora (toma de agua caliente); lavadora bitérmica
        [washing-machine-heats-its-own-water] Lavadora (calienta el agua); lavadora; lavarropas
        [clothes-dryer] Secadora; secadora de ropa; secarropas
        [heat-pump-clothes-dryer] Secadora con bomba de calor; secadora de bomba de calor
        [iron] Plancha; plancha de ropa; centro de planchado
        [vacuum-cleaner] Aspiradora; aspirador
        [central-air-conditioner] Aire acondicionado central; aire acondicionado; aire por conductos; climatizador?; split?
        [window-air-conditioner] Aire acondicionado de ventana; aire de ventana
        [portable-heater] Calefactor portátil; calefactor; estufa eléctrica?; estufa?; brasero?; caloventor; calentón
        [oil-filled-radiator] Radiador de aceite; radiador; radiador eléctrico
        [electric-furnace] Calefacción central eléctrica; caldera eléctrica; calefacción?; caldera?
        [air-source-heat-pump] Bomba de calor aerotérmica; bomba de calor; aerotermia
        [furnace-fan] Ventilador de la calefacción; ventilador de caldera
        [ceiling-fan] Ventilador de techo; abanico de techo
        [portable-fan] Ventilador portátil; ventilador; ventilador de pie; ventilador de mesa
        [window-fan] Ventilador de ventana
        [dehumidifier] Deshumidificador
        [humidifier] Humidificador
        [air-purifier] Purificador de aire; purificador
        [electric-blanket] Manta eléctrica; cobija eléctrica; frazada eléctrica; calientacamas
        [water-heater-tank] Termo eléctrico (con depósito); termo; termo eléctrico; calentador de agua; termotanque; acumulador de agua; bóiler; calentador?; calefón?
        [immersion-heater] Calentador de inmersión; resistencia de inmersión
        [electric-shower] Ducha eléctrica; ducha; regadera eléctrica
        [heated-towel-rail] Toallero eléctrico; toallero; radiador toallero; secatoallas
        [hair-dryer] Secador de pelo; secador; secadora de pelo; secadora de cabello; secador de manos; secamanos
        [curling-iron] Rizador de pelo; rizador; tenacillas; plancha de pelo?
        [led-bulb] Bombilla LED; luz LED; luces LED; lámpara LED; foco LED; bombillo LED; LED
        [compact-fluorescent-bulb] Bombilla de bajo consumo; bombilla fluorescente compacta; foco ahorrador; CFL
        [incandescent-bulb-60-w] Bombilla incandescente (60 W); bombilla incandescente; incandescente; halógena; halógeno; bombilla?; bombillo?; foco?; lámpara?; luz?; luces?
        [fluorescent-fitting-two-tubes] Fluorescente (dos tubos); tubo fluorescente; fluorescente
        [led-tv-42-inch] Televisor LED (42 pulgadas); televisor LED; TV LED
        [led-tv-large] Televisor LED (grande); televisor; televisión; tele; TV
        [plasma-tv] Televisor de plasma; tele de plasma; TV de plasma; plasma
        [set-top-box] Decodificador de TV; decodificador; descodificador; TDT
        [games-console] Videoconsola; consola; consola de videojuegos; PlayStation; Xbox
        [dvd-player] Reproductor de DVD; DVD
        [stereo-system] Equipo de música; equipo de sonido; minicadena; estéreo; hi-fi
        [digital-radio] Radio digital; radio
        [projector] Proyector
        [smart-speaker] Altavoz inteligente; bocina inteligente; parlante inteligente
        [desktop-computer] PC de escritorio; ordenador de sobremesa; computadora de escritorio; ordenador; computadora; computador; PC
        [gaming-computer] PC para juegos; PC gaming; PC gamer; ordenador gaming; ordenador para juegos; computadora gamer
        [laptop] PC portátil; ordenador portátil; computadora portátil; portátil; laptop; notebook
        [computer-monitor] Monitor; monitor de ordenador; monitor de computadora; pantalla?
        [laser-printer] Impresora láser; impresora
        [wi-fi-router] Router wifi; router; rúter; módem; wifi
        [phone-charger] Cargador de teléfono; cargador de móvil; cargador del móvil; cargador de celular
        [tablet-charger] Cargador de tableta; cargador de tablet
        [electric-car-charger] Cargador de vehículo eléctrico; cargador de coche; cargador del coche; coche eléctrico; auto eléctrico; carro eléctrico; vehículo eléctrico; punto de recarga; wallbox
        [pool-pump] Bomba de piscina; depuradora; depuradora de piscina; bomba de alberca; bomba de pileta
        [well-pump] Bomba de pozo; bomba de agua?
        [garage-door-opener] Motor de puerta de garaje; puerta de garaje; puerta del garaje; portón eléctrico
        [electric-lawn-mower] Cortacésped eléctrico; cortacésped; cortadora de césped; podadora
        [aquarium] Acuario; pecera
        [security-system] Sistema de seguridad; alarma
       *[clock-radio] Radiodespertador; despertador; radio despertador; radio reloj
    }
appliance-category =
    { $category ->
        [refrigeration] Refrigeración
        [kitchen] Cocina
        [laundry-and-cleaning] Lavado y limpieza
        [heating-and-cooling] Climatización
        [hot-water-and-bathroom] Agua caliente y baño
        [lighting] Iluminación
        [entertainment] Ocio
        [computers-and-phones] Informática y teléfonos
       *[garage-garden-and-other] Garaje, jardín y otros
    }
