appliance-names =
    { $kind ->
        [refrigerator-efficient] Kühlschrank (sparsam); Kühlschrank; Kühl-Gefrier-Kombination; Kühlgefrierkombination; Kühlkombi; neuer Kühlschrank; sparsamer Kühlschrank
        [refrigerator-old-large] Kühlschrank (alt, groß); alter Kühlschrank; Altkühlschrank
        [small-refrigerator] Kleiner Kühlschrank; Minikühlschrank; Mini-Kühlschrank; Minibar; Weinkühlschrank; Weinkühler; Getränkekühlschrank
        [chest-freezer] Gefriertruhe; Tiefkühltruhe; Kühltruhe; Gefrierschrank; Tiefkühlschrank; Tiefkühler; Truhe?
        [electric-kettle] Wasserkocher; Teekocher; Kocher?
        [electric-kettle-120-v] Wasserkocher (120 V)
        [microwave-oven] Mikrowelle; Mikrowellenherd; Mikrowellengerät
        [electric-oven] Backofen; Elektrobackofen; Backrohr; Backröhre; Ofen?
        [electric-hob-two-rings] Kochfeld (zwei Platten); Kochfeld; Herd; Elektroherd; E-Herd; Herdplatte; Kochplatte; Ceranfeld; Induktionsfeld; Induktionskochfeld; Induktionsherd; Platte?
        [dishwasher] Geschirrspüler; Spülmaschine; Geschirrspülmaschine; Spüler
        [coffee-maker] Kaffeemaschine; Kaffeevollautomat; Vollautomat; Espressomaschine; Kaffeeautomat
        [toaster] Toaster
        [toaster-oven] Minibackofen; Miniofen; Mini-Backofen; Tischbackofen
        [air-fryer] Heißluftfritteuse; Heißluftfriteuse; Airfryer
        [deep-fryer] Fritteuse; Friteuse
        [rice-cooker] Reiskocher
        [slow-cooker] Schongarer; Slowcooker; Garer?
        [blender] Standmixer; Mixer; Smoothie-Maker
        [food-processor] Küchenmaschine; Zerkleinerer
        [bread-maker] Brotbackautomat; Brotbackmaschine; Backautomat
        [extractor-fan] Dunstabzugshaube; Dunstabzug; Abzugshaube; Abluftventilator; Haube?
        [washing-machine-hot-water-feed] Waschmaschine (mit Warmwasser); Waschmaschine mit Warmwasseranschluss
        [washing-machine-heats-its-own-water] Waschmaschine (heizt selbst); Waschmaschine; Waschautomat; Waschvollautomat
        [clothes-dryer] Wäschetrockner; Trockner; Kondenstrockner; Ablufttrockner
        [heat-pump-clothes-dryer] Wärmepumpentrockner; Wärmepumpen-Trockner; Wärmepumpen-Wäschetrockner; Trockner mit Wärmepumpe
        [iron] Bügeleisen; Dampfbügeleisen; Bügelstation; Eisen?
        [vacuum-cleaner] Staubsauger; Sauger
        [central-air-conditioner] Zentrale Klimaanlage; Klimaanlage; Klima
        [window-air-conditioner] Fensterklimagerät; Klimagerät; mobile Klimaanlage
        [portable-heater] Heizlüfter; Heizstrahler; Heizgerät; Konvektor; Strahler?
        [oil-filled-radiator] Ölradiator; Radiator; Elektroheizkörper; Heizkörper?
        [electric-furnace] Elektrische Zentralheizung; Elektrozentralheizung; Elektrokessel; Elektroheizung?; Heizung?
        [air-source-heat-pump] Luftwärmepumpe; Wärmepumpe; Luft-Wasser-Wärmepumpe
        [furnace-fan] Heizungsgebläse; Gebläse?
        [ceiling-fan] Deckenventilator
        [portable-fan] Standventilator; Ventilator; Tischventilator; Turmventilator; Lüfter?
        [window-fan] Fensterventilator; Fensterlüfter
        [dehumidifier] Luftentfeuchter; Entfeuchter
        [humidifier] Luftbefeuchter; Befeuchter
        [air-purifier] Luftreiniger; Luftfilter; Reiniger?
        [electric-blanket] Heizdecke; Wärmedecke; Wärmeunterbett
        [water-heater-tank] Warmwasserspeicher; Boiler; Warmwasserboiler; Warmwasserbereiter; Warmwasser?; Speicher?
        [immersion-heater] Heizstab; Einschraubheizkörper; Heizpatrone; Tauchsieder?
        [electric-shower] Durchlauferhitzer (Dusche); Durchlauferhitzer; Elektrodusche; Dusche; Erhitzer?
        [heated-towel-rail] Handtuchheizkörper; Handtuchwärmer; Handtuchtrockner; Handtuchheizung; Badheizkörper
        [hair-dryer] Föhn; Haartrockner; Haarföhn; Fön; Händetrockner
        [curling-iron] Lockenstab; Glätteisen
        [led-bulb] LED-Lampe; LED-Birne; LED-Leuchte; LED-Licht; LED
        [compact-fluorescent-bulb] Energiesparlampe; Kompaktleuchtstofflampe; Sparlampe
        [incandescent-bulb-60-w] Glühlampe (60 W); Glühlampe; Glühbirne; Halogenlampe; Halogen; Birne?; Lampe?; Leuchte?; Licht?
        [fluorescent-fitting-two-tubes] Leuchtstofflampe (zwei Röhren); Leuchtstofflampe; Leuchtstoffröhre; Neonröhre; Röhre?
        [led-tv-42-inch] LED-Fernseher (42 Zoll); LED-Fernseher; LED-TV
        [led-tv-large] LED-Fernseher (groß); Fernseher; Fernsehgerät; TV
        [plasma-tv] Plasmafernseher; Plasma-Fernseher; Plasma-TV
        [set-top-box] Receiver; Set-Top-Box; TV-Box; Kabelreceiver; Satellitenreceiver
        [games-console] Spielkonsole; Spielekonsole; Konsole; PlayStation; Xbox
        [dvd-player] DVD-Player; DVD-Spieler; Blu-ray-Player
        [stereo-system] Stereoanlage; Musikanlage; Hi-Fi-Anlage; Hi-Fi; HiFi
        [digital-radio] Digitalradio; Radio; DAB-Radio
        [projector] Beamer; Projektor
        [smart-speaker] Smarter Lautsprecher; Smart Speaker; Sprachassistent; Lautsprecher?
        [desktop-computer] Desktop-PC; Computer; PC; Rechner
        [gaming-computer] Gaming-PC; Spiele-PC; Gaming-Rechner; Gaming-Computer
        [laptop] Laptop; Notebook
        [computer-monitor] Monitor; Bildschirm; Computermonitor; PC-Monitor
        [laser-printer] Laserdrucker; Drucker
        [wi-fi-router] WLAN-Router; Router; Modem; WLAN; Fritzbox
        [phone-charger] Handy-Ladegerät; Handyladegerät; Handy; Smartphone; Ladegerät?
        [tablet-charger] Tablet-Ladegerät; Tabletladegerät; Tablet
        [electric-car-charger] Wallbox (Elektroauto); Wallbox; Elektroauto; E-Auto; Elektrofahrzeug; Ladestation?; Auto?
        [pool-pump] Poolpumpe; Pool-Pumpe; Schwimmbadpumpe; Pumpe?
        [well-pump] Brunnenpumpe; Hauswasserwerk; Tiefbrunnenpumpe
        [garage-door-opener] Garagentorantrieb; Garagentor; Torantrieb; Garagentoröffner; Antrieb?
        [electric-lawn-mower] Elektrorasenmäher; Rasenmäher; Mäher
        [aquarium] Aquarium; Fischbecken
        [security-system] Alarmanlage; Sicherheitssystem; Alarm
       *[clock-radio] Radiowecker; Wecker; Uhrenradio
    }

appliance-category =
    { $category ->
        [refrigeration] Kühlen und Gefrieren
        [kitchen] Küche
        [laundry-and-cleaning] Waschen und Putzen
        [heating-and-cooling] Heizung und Klima
        [hot-water-and-bathroom] Warmwasser und Bad
        [lighting] Beleuchtung
        [entertainment] Unterhaltung
        [computers-and-phones] Computer und Handys
       *[garage-garden-and-other] Garage, Garten und Sonstiges
    }
