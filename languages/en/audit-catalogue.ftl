### The list of common appliances. Keep every key in square brackets.

# Each line is an appliance's name, and then, after semicolons, whatever else people call it. Only the first is shown:
# keep it under about 32 letters, and unlike all the others. The rest are for the search, and give an appliance that
# is typed under such a name its tips and usual hours. Add the everyday words of your language freely, also to lines
# that have none here. Accents and case do not matter, but a search finds only the starts of words, so list the last
# part of a compound too. A name may be on one line only. End it with ? if it could as well be another kind: a lamp
# may be an LED.
appliance-names =
    { $kind ->
        [refrigerator-efficient] Refrigerator (efficient); fridge; refrigerator; fridge freezer; new fridge; efficient fridge
        [refrigerator-old-large] Refrigerator (old, large); old fridge; old refrigerator
        [small-refrigerator] Small refrigerator; mini fridge; small fridge; wine fridge; wine cooler
        [chest-freezer] Chest freezer; freezer
        [electric-kettle] Electric kettle; kettle
        [electric-kettle-120-v] Electric kettle (120 V)
        [microwave-oven] Microwave oven; microwave
        [electric-oven] Electric oven; oven; cooker
        [electric-hob-two-rings] Electric hob (two rings); hob; stove; cooktop
        [dishwasher] Dishwasher
        [coffee-maker] Coffee maker; coffee machine; espresso machine
        [toaster] Toaster
        [toaster-oven] Toaster oven
        [air-fryer] Air fryer
        [deep-fryer] Deep fryer
        [rice-cooker] Rice cooker
        [slow-cooker] Slow cooker; crock pot
        [blender] Blender
        [food-processor] Food processor
        [bread-maker] Bread maker
        [extractor-fan] Extractor fan; cooker hood; range hood
        [washing-machine-hot-water-feed] Washing machine (hot-water feed)
        [washing-machine-heats-its-own-water] Washing machine (heats its own water); washing machine; washer
        [clothes-dryer] Clothes dryer; tumble dryer; dryer
        [heat-pump-clothes-dryer] Heat-pump clothes dryer; heat pump dryer; heat pump tumble dryer
        [iron] Iron
        [vacuum-cleaner] Vacuum cleaner; vacuum; hoover
        [central-air-conditioner] Central air conditioner; air conditioner; air conditioning; AC
        [window-air-conditioner] Window air conditioner; window AC
        [portable-heater] Portable heater; space heater; fan heater; heater
        [oil-filled-radiator] Oil-filled radiator; radiator
        [electric-furnace] Electric furnace; furnace?
        [air-source-heat-pump] Air-source heat pump; heat pump
        [furnace-fan] Furnace fan
        [ceiling-fan] Ceiling fan
        [portable-fan] Portable fan; fan
        [window-fan] Window fan
        [dehumidifier] Dehumidifier
        [humidifier] Humidifier
        [air-purifier] Air purifier
        [electric-blanket] Electric blanket
        [water-heater-tank] Water heater (tank); water heater; hot water tank; hot water cylinder; geyser
        [immersion-heater] Immersion heater
        [electric-shower] Electric shower; shower
        [heated-towel-rail] Heated towel rail; towel rail
        [hair-dryer] Hair dryer; hairdryer; blow dryer; hand dryer
        [curling-iron] Curling iron
        [led-bulb] LED bulb; LED light; LED lamp; LED
        [compact-fluorescent-bulb] Compact fluorescent bulb; CFL
        [incandescent-bulb-60-w] Incandescent bulb (60 W); incandescent; halogen; light bulb?; bulb?; lamp?; light?
        [fluorescent-fitting-two-tubes] Fluorescent fitting (two tubes); fluorescent tube; strip light
        [led-tv-42-inch] LED TV (42 inch); LED TV
        [led-tv-large] LED TV (large); television; TV
        [plasma-tv] Plasma TV
        [set-top-box] Set-top box; cable box; TV box
        [games-console] Games console; game console; PlayStation; Xbox
        [dvd-player] DVD player
        [stereo-system] Stereo system; stereo; hi-fi
        [digital-radio] Digital radio; radio
        [projector] Projector
        [smart-speaker] Smart speaker
        [desktop-computer] Desktop computer; computer; PC
        [gaming-computer] Gaming computer; gaming PC
        [laptop] Laptop; notebook
        [computer-monitor] Computer monitor; monitor
        [laser-printer] Laser printer; printer
        [wi-fi-router] Wi-Fi router; router; modem; wifi
        [phone-charger] Phone charger
        [tablet-charger] Tablet charger
        [electric-car-charger] Electric car charger; EV charger; car charger; electric car; wallbox; EV; electric vehicle; EV charging
        [pool-pump] Pool pump
        [well-pump] Well pump
        [garage-door-opener] Garage door opener
        [electric-lawn-mower] Electric lawn mower; mower
        [aquarium] Aquarium; fish tank
        [security-system] Security system; alarm
       *[clock-radio] Clock radio; alarm clock
    }

appliance-category =
    { $category ->
        [refrigeration] Refrigeration
        [kitchen] Kitchen
        [laundry-and-cleaning] Laundry and cleaning
        [heating-and-cooling] Heating and cooling
        [hot-water-and-bathroom] Hot water and bathroom
        [lighting] Lighting
        [entertainment] Entertainment
        [computers-and-phones] Computers and phones
       *[garage-garden-and-other] Garage, garden and other
    }
