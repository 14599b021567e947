appliance-names =
    { $kind ->
        [refrigerator-efficient] Réfrigérateur (économe); frigo; réfrigérateur; frigidaire; réfrigérateur-congélateur; frigo-congélateur; frigo combiné; frigo neuf; frigo économe
        [refrigerator-old-large] Réfrigérateur (ancien, grand); vieux frigo; vieux réfrigérateur; ancien frigo; ancien réfrigérateur
        [small-refrigerator] Petit réfrigérateur; mini-frigo; petit frigo; frigo top; minibar; cave à vin
        [chest-freezer] Congélateur coffre; congélateur; congélo
        [electric-kettle] Bouilloire électrique; bouilloire
        [electric-kettle-120-v] Bouilloire électrique (120 V)
        [microwave-oven] Four à micro-ondes; micro-ondes; four micro-ondes
        [electric-oven] Four électrique; four; cuisinière; cuisinière électrique
        [electric-hob-two-rings] Plaque électrique (deux feux); plaque de cuisson; plaque électrique; table de cuisson; plaque à induction; plaques de cuisson; induction; plaque vitrocéramique
        [dishwasher] Lave-vaisselle; machine à laver la vaisselle
        [coffee-maker] Cafetière; machine à café; machine à expresso; cafetière électrique
        [toaster] Grille-pain; toaster; toasteur
        [toaster-oven] Mini-four; petit four électrique
        [air-fryer] Friteuse sans huile; friteuse à air; air fryer; airfryer
        [deep-fryer] Friteuse; friteuse à huile
        [rice-cooker] Cuiseur à riz; cuiseur de riz
        [slow-cooker] Mijoteuse; mijoteuse électrique
        [blender] Blender; mixeur
        [food-processor] Robot de cuisine; robot ménager; robot multifonction
        [bread-maker] Machine à pain
        [extractor-fan] Hotte aspirante; hotte; extracteur d’air; VMC?
        [washing-machine-hot-water-feed] Lave-linge (raccord eau chaude)
        [washing-machine-heats-its-own-water] Lave-linge (chauffe son eau); lave-linge; machine à laver; machine à laver le linge; laveuse
        [clothes-dryer] Sèche-linge; sécheuse; séchoir à linge
        [heat-pump-clothes-dryer] Sèche-linge à pompe à chaleur; sèche-linge pompe à chaleur; sèche-linge PAC
        [iron] Fer à repasser; centrale vapeur; fer?
        [vacuum-cleaner] Aspirateur; aspi
        [central-air-conditioner] Climatisation centrale; climatisation; climatiseur; clim; air conditionné
        [window-air-conditioner] Climatiseur de fenêtre; clim de fenêtre; climatiseur mobile?; clim mobile?
        [portable-heater] Chauffage d’appoint; radiateur d’appoint; radiateur soufflant; chauffage soufflant; convecteur?; panneau rayonnant?
        [oil-filled-radiator] Radiateur à bain d’huile; radiateur; radiateur électrique; bain d’huile; radiateur à inertie?
        [electric-furnace] Chauffage central électrique; chaudière électrique; chaudière?; chauffage?
        [air-source-heat-pump] Pompe à chaleur à air; pompe à chaleur; PAC; pompe à chaleur air-eau; pompe à chaleur air-air
        [furnace-fan] Ventilateur de chaudière; soufflerie de chauffage
        [ceiling-fan] Ventilateur de plafond; brasseur d’air
        [portable-fan] Ventilateur mobile; ventilateur; ventilo; ventilateur sur pied
        [window-fan] Ventilateur de fenêtre
        [dehumidifier] Déshumidificateur
        [humidifier] Humidificateur
        [air-purifier] Purificateur d’air; purificateur
        [electric-blanket] Couverture chauffante; couverture électrique
        [water-heater-tank] Chauffe-eau (ballon); chauffe-eau; chauffe-eau électrique; ballon d’eau chaude; cumulus; boiler
        [immersion-heater] Thermoplongeur
        [electric-shower] Douche électrique; douche
        [heated-towel-rail] Sèche-serviettes; radiateur sèche-serviettes; porte-serviettes chauffant
        [hair-dryer] Sèche-cheveux; séchoir à cheveux
        [curling-iron] Fer à friser; fer à boucler
        [led-bulb] Ampoule LED; lampe LED; éclairage LED; spot LED; LED
        [compact-fluorescent-bulb] Ampoule fluocompacte; fluocompacte; ampoule basse consommation
        [incandescent-bulb-60-w] Ampoule à incandescence (60 W); ampoule à incandescence; incandescence; halogène; ampoule halogène; lampe halogène; ampoule?; lampe?; lumière?; éclairage?
        [fluorescent-fitting-two-tubes] Réglette fluo (deux tubes); tube fluorescent; tube fluo; néon
        [led-tv-42-inch] Téléviseur LED (42 pouces); téléviseur LED; télé LED; TV LED
        [led-tv-large] Téléviseur LED (grand); téléviseur; télévision; télé; TV
        [plasma-tv] Téléviseur plasma; télé plasma; TV plasma; écran plasma
        [set-top-box] Décodeur TV; décodeur; box TV
        [games-console] Console de jeux; console; PlayStation; Xbox
        [dvd-player] Lecteur DVD; lecteur de DVD
        [stereo-system] Chaîne hi-fi; chaîne stéréo; hi-fi; hifi
        [digital-radio] Radio numérique; radio; poste de radio
        [projector] Vidéoprojecteur; projecteur
        [smart-speaker] Enceinte connectée; assistant vocal
        [desktop-computer] Ordinateur de bureau; ordinateur; ordinateur fixe; ordi; PC; PC fixe
        [gaming-computer] Ordinateur de jeu; PC de jeu; PC gamer
        [laptop] Ordinateur portable; PC portable; ordi portable; laptop; portable?
        [computer-monitor] Écran d’ordinateur; moniteur; écran PC; écran?
        [laser-printer] Imprimante laser; imprimante
        [wi-fi-router] Box Internet (Wi-Fi); box Internet; routeur; routeur Wi-Fi; modem; wifi; Wi-Fi; Livebox; Freebox; Bbox; box?
        [phone-charger] Chargeur de téléphone; chargeur de smartphone; chargeur?
        [tablet-charger] Chargeur de tablette
        [electric-car-charger] Borne de voiture électrique; borne de recharge; voiture électrique; véhicule électrique; chargeur de voiture; recharge de voiture; wallbox; VE
        [pool-pump] Pompe de piscine; filtration de piscine; piscine?
        [well-pump] Pompe de puits; pompe de forage
        [garage-door-opener] Moteur de porte de garage; porte de garage
        [electric-lawn-mower] Tondeuse électrique; tondeuse à gazon; tondeuse?
        [aquarium] Aquarium
        [security-system] Système d’alarme; alarme; système de sécurité
       *[clock-radio] Radio-réveil; réveil
    }

appliance-category =
    { $category ->
        [refrigeration] Froid
        [kitchen] Cuisine
        [laundry-and-cleaning] Linge et ménage
        [heating-and-cooling] Chauffage et climatisation
        [hot-water-and-bathroom] Eau chaude et salle de bains
        [lighting] Éclairage
        [entertainment] Loisirs
        [computers-and-phones] Ordinateurs et téléphones
       *[garage-garden-and-other] Garage, jardin et autres
    }
