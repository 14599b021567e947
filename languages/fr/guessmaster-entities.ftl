guessmaster-name =
    { $key ->
        [carl-friedrich-gauss] Carl Friedrich Gauss
        [carl-jung] Carl Gustav Jung
        [celine-dion] Céline Dion
        [diana-princess-of-wales] Diana, princesse de Galles
        [elizabeth-ii] Élisabeth II
        [garry-kasparov] Garry Kasparov
        [jacques-cousteau] Jacques-Yves Cousteau
        [jules-verne] Jules Verne
        [maria-sharapova] Maria Sharapova
        [marie-antoinette] Marie-Antoinette
        [marlene-dietrich] Marlène Dietrich
        [martin-luther-king-jr] Martin Luther King
        [mikhail-gorbachev] Mikhaïl Gorbatchev
        [mother-teresa] Mère Teresa
        [muhammad-ali] Mohamed Ali
        [naguib-mahfouz] Naguib Mahfouz
        [napoleon] Napoléon Ier
        [novak-djokovic] Novak Djokovic
        [pope-francis] Pape François
        [pope-john-paul-ii] Pape Jean-Paul II
        [queen-victoria] Reine Victoria
        [valentina-tereshkova] Valentina Terechkova
        [yuri-gagarin] Youri Gagarine
        [zinedine-zidane] Zinédine Zidane
        [algeria] Algérie
        [angola] Angola
        [argentina] Argentine
        [armenia] Arménie
        [barbados] Barbade
        [belize] Belize
        [bolivia] Bolivie
        [botswana] Botswana
        [brazil] Brésil
        [burkina-faso] Burkina Faso
        [cabo-verde] Cap-Vert
        [cambodia] Cambodge
        [canada] Canada
        [chile] Chili
        [china] Chine
        [colombia] Colombie
        [costa-rica] Costa Rica
        [cote-d-ivoire] Côte d’Ivoire
        [croatia] Croatie
        [cyprus] Chypre
        [democratic-republic-of-the-congo] République démocratique du Congo
        [dominican-republic] République dominicaine
        [egypt] Égypte
        [estonia] Estonie
        [fiji] Fidji
        [finland] Finlande
        [georgia] Géorgie
        [germany] Allemagne
        [ghana] Ghana
        [guatemala] Guatemala
        [iceland] Islande
        [india] Inde
        [indonesia] Indonésie
        [italy] Italie
        [jamaica] Jamaïque
        [kazakhstan] Kazakhstan
        [kenya] Kenya
        [kuwait] Koweït
        [latvia] Lettonie
        [lebanon] Liban
        [liberia] Liberia
        [lithuania] Lituanie
        [madagascar] Madagascar
        [malawi] Malawi
        [malaysia] Malaisie
        [malta] Malte
        [mauritius] Maurice
        [mexico] Mexique
        [mozambique] Mozambique
        [myanmar] Birmanie
        [namibia] Namibie
        [new-zealand] Nouvelle-Zélande
        [nigeria] Nigeria
        [norway] Norvège
        [pakistan] Pakistan
        [panama] Panama
        [papua-new-guinea] Papouasie-Nouvelle-Guinée
        [peru] Pérou
        [philippines] Philippines
        [poland] Pologne
        [qatar] Qatar
        [rwanda] Rwanda
        [saudi-arabia] Arabie saoudite
        [seychelles] Seychelles
        [sierra-leone] Sierra Leone
        [singapore] Singapour
        [slovenia] Slovénie
        [south-africa] Afrique du Sud
        [south-sudan] Soudan du Sud
        [sri-lanka] Sri Lanka
        [suriname] Suriname
        [tanzania] Tanzanie
        [the-bahamas] Bahamas
        [the-gambia] Gambie
        [trinidad-and-tobago] Trinité-et-Tobago
        [tunisia] Tunisie
        [turkiye] Turquie
        [uganda] Ouganda
        [ukraine] Ukraine
        [united-states] États-Unis
        [uruguay] Uruguay
        [venezuela] Venezuela
        [vietnam] Vietnam
        [zambia] Zambie
        [zimbabwe] Zimbabwe
        [akashi-kaikyo-bridge] Pont du détroit d’Akashi
        [arc-de-triomphe] Arc de triomphe
        [aswan-high-dam] Haut barrage d’Assouan
        [bibliotheca-alexandrina] Bibliotheca Alexandrina
        [bosphorus-bridge] Pont du Bosphore
        [brasilia] Brasilia
        [british-museum] British Museum
        [brooklyn-bridge] Pont de Brooklyn
        [burj-khalifa] Burj Khalifa
        [carnegie-hall] Carnegie Hall
        [channel-tunnel] Tunnel sous la Manche
        [chrysler-building] Chrysler Building
        [disneyland] Disneyland
        [eiffel-tower] Tour Eiffel
        [empire-state-building] Empire State Building
        [forth-bridge] Pont du Forth
        [gateway-arch] Gateway Arch
        [golden-gate-bridge] Pont du Golden Gate
        [grand-canyon-national-park] Parc national du Grand Canyon
        [grand-central-terminal] Grand Central Terminal
        [guggenheim-museum-new-york] Musée Guggenheim de New York
        [hoover-dam] Barrage Hoover
        [la-scala] La Scala
        [lincoln-memorial] Lincoln Memorial
        [london-underground] Métro de Londres
        [louvre] Musée du Louvre
        [metropolitan-museum-of-art] Metropolitan Museum of Art
        [millau-viaduct] Viaduc de Millau
        [mount-rushmore] Mont Rushmore
        [new-york-city-subway] Métro de New York
        [palais-garnier] Palais Garnier
        [panama-canal] Canal de Panama
        [paris-metro] Métro de Paris
        [radio-city-music-hall] Radio City Music Hall
        [royal-albert-hall] Royal Albert Hall
        [statue-of-liberty] Statue de la Liberté
        [statue-of-unity] Statue de l’Unité
        [suez-canal] Canal de Suez
        [sydney-harbour-bridge] Harbour Bridge de Sydney
        [sydney-opera-house] Opéra de Sydney
        [taipei-101] Taipei 101
        [the-shard] The Shard
        [tokyo-skytree] Tokyo Skytree
        [walt-disney-world] Walt Disney World
        [washington-monument] Washington Monument
        [yellowstone-national-park] Parc national de Yellowstone
        [yosemite-national-park] Parc national de Yosemite
        [african-union] Union africaine
        [airbus-a380] Airbus A380
        [apollo-11] Apollo 11
        [apple-inc] Apple
        [apple-macintosh] Macintosh d’Apple
        [asean] ASEAN
        [barbie] Barbie
        [bbc] BBC
        [chandrayaan-1] Chandrayaan-1
        [cnn] CNN
        [concorde] Concorde
        [curiosity-rover] Rover Curiosity
        [doctor-who] Doctor Who
        [dolly-the-sheep] Brebis Dolly
        [donald-duck] Donald Duck
        [european-union] Union européenne
        [eurovision-song-contest] Concours Eurovision de la chanson
        [facebook] Facebook
        [fc-barcelona] FC Barcelone
        [fifa] FIFA
        [ford-motor-company] Ford Motor Company
        [game-boy] Game Boy
        [google] Google
        [hubble-space-telescope] Télescope spatial Hubble
        [ibm-pc] IBM PC
        [instagram] Instagram
        [international-olympic-committee] Comité international olympique
        [international-space-station] Station spatiale internationale
        [iphone] iPhone
        [mickey-mouse] Mickey Mouse
        [microsoft] Microsoft
        [minecraft] Minecraft
        [mtv] MTV
        [nintendo] Nintendo
        [on-the-origin-of-species] L’Origine des espèces
        [playstation] PlayStation
        [pride-and-prejudice] Orgueil et Préjugés
        [real-madrid] Real Madrid
        [rms-titanic] Titanic
        [sesame-street] Sesame Street
        [shinkansen] Shinkansen
        [sony] Sony
        [sony-walkman] Walkman de Sony
        [sputnik-1] Spoutnik 1
        [star-trek] Star Trek
        [star-wars] Star Wars
        [super-mario-bros] Super Mario Bros.
        [the-hobbit] Le Hobbit
        [the-simpsons] Les Simpson
        [the-walt-disney-company] The Walt Disney Company
        [tour-de-france] Tour de France
        [unicef] UNICEF
        [united-nations] Nations unies
        [voyager-1] Voyager 1
        [wikipedia] Wikipédia
        [winnie-the-pooh] Winnie l’ourson
        [world-health-organization] Organisation mondiale de la santé
        [wright-flyer] Flyer des frères Wright
        [youtube] YouTube
       *[other] { $english }
    }

guessmaster-about =
    { $key ->
        [aamir-khan] Acteur indien
        [abraham-lincoln] Président des États-Unis
        [ada-lovelace] Mathématicienne anglaise
        [adele] Chanteuse britannique
        [agatha-christie] Écrivaine anglaise
        [aishwarya-rai-bachchan] Actrice indienne
        [akira-kurosawa] Réalisateur japonais
        [alan-turing] Mathématicien anglais
        [albert-camus] Écrivain français
        [albert-einstein] Physicien né en Allemagne
        [alexander-fleming] Découvreur écossais de la pénicilline
        [alexander-graham-bell] Pionnier du téléphone, né en Écosse
        [alfred-hitchcock] Réalisateur anglais
        [alfred-nobel] Chimiste suédois, fondateur d’un prix
        [alice-munro] Écrivaine canadienne
        [amelia-earhart] Aviatrice américaine
        [amitabh-bachchan] Acteur indien
        [amy-winehouse] Chanteuse britannique
        [andrea-bocelli] Ténor italien
        [andy-warhol] Artiste américain du pop art
        [angela-merkel] Chancelière allemande
        [angelina-jolie] Actrice américaine
        [antoine-de-saint-exupery] Écrivain français
        [antoni-gaudi] Architecte espagnol
        [antonin-dvorak] Compositeur tchèque
        [a-p-j-abdul-kalam] Scientifique et président indien
        [aretha-franklin] Chanteuse américaine
        [ariana-grande] Chanteuse américaine
        [arnold-schwarzenegger] Acteur austro-américain
        [a-r-rahman] Compositeur indien
        [arthur-conan-doyle] Écrivain britannique
        [astrid-lindgren] Écrivaine suédoise pour la jeunesse
        [audrey-hepburn] Actrice britannique
        [avril-lavigne] Chanteuse canadienne
        [ayrton-senna] Pilote automobile brésilien
        [ban-ki-moon] Secrétaire général sud-coréen de l’ONU
        [barack-obama] Président des États-Unis
        [benazir-bhutto] Première ministre pakistanaise
        [beyonce] Chanteuse américaine
        [bill-clinton] Président des États-Unis
        [bill-gates] Cofondateur de Microsoft
        [billie-eilish] Chanteuse américaine
        [bjork] Chanteuse islandaise
        [bob-dylan] Chanteur américain
        [bob-marley] Chanteur de reggae jamaïcain
        [brad-pitt] Acteur américain
        [britney-spears] Chanteuse américaine
        [bruce-lee] Maître d’arts martiaux et acteur
        [bruce-springsteen] Chanteur américain
        [bruno-mars] Chanteur américain
        [bryan-adams] Chanteur canadien
        [buzz-aldrin] Astronaute américain
        [carl-friedrich-gauss] Mathématicien allemand
        [carl-jung] Psychiatre suisse
        [carlos-santana] Guitariste mexicano-américain
        [carl-sagan] Astronome américain
        [cate-blanchett] Actrice australienne
        [celine-dion] Chanteuse canadienne
        [charles-darwin] Naturaliste anglais
        [charles-de-gaulle] Président français
        [charles-dickens] Écrivain anglais
        [charlie-chaplin] Acteur comique anglais
        [charlize-theron] Actrice née en Afrique du Sud
        [charlotte-bronte] Écrivaine anglaise
        [chinua-achebe] Écrivain nigérian
        [chris-hemsworth] Acteur australien
        [claude-debussy] Compositeur français
        [claude-monet] Peintre français
        [coco-chanel] Créatrice de mode française
        [corazon-aquino] Présidente des Philippines
        [cristiano-ronaldo] Footballeur portugais
        [daniel-radcliffe] Acteur anglais
        [david-attenborough] Présentateur naturaliste anglais
        [david-beckham] Footballeur anglais
        [david-bowie] Musicien anglais
        [denzel-washington] Acteur américain
        [desmond-tutu] Archevêque sud-africain
        [diana-princess-of-wales] Membre de la famille royale britannique
        [didier-drogba] Footballeur ivoirien
        [diego-maradona] Footballeur argentin
        [dolly-parton] Chanteuse américaine
        [donald-trump] Président des États-Unis
        [dua-lipa] Chanteuse britannique
        [dwayne-johnson] Acteur américain
        [edgar-allan-poe] Écrivain américain
        [edith-piaf] Chanteuse française
        [edmund-hillary] Alpiniste néo-zélandais
        [ed-sheeran] Chanteur britannique
        [edvard-munch] Peintre norvégien
        [edwin-hubble] Astronome américain
        [eleanor-roosevelt] Première dame des États-Unis
        [elizabeth-ii] Reine britannique
        [ella-fitzgerald] Chanteuse américaine
        [ellen-johnson-sirleaf] Présidente du Liberia
        [elton-john] Musicien anglais
        [elvis-presley] Chanteur américain
        [emily-dickinson] Poétesse américaine
        [eminem] Rappeur américain
        [emmanuel-macron] Président français
        [emma-watson] Actrice britannique
        [ennio-morricone] Compositeur italien
        [enya] Chanteuse irlandaise
        [ernest-hemingway] Écrivain américain
        [ernest-rutherford] Physicien néo-zélandais
        [erwin-schrodinger] Physicien autrichien
        [federico-fellini] Réalisateur italien
        [florence-nightingale] Fondatrice des soins infirmiers modernes
        [franklin-d-roosevelt] Président des États-Unis
        [frank-sinatra] Chanteur américain
        [franz-kafka] Écrivain né à Prague
        [franz-liszt] Compositeur hongrois
        [franz-schubert] Compositeur autrichien
        [freddie-mercury] Chanteur britannique
        [frida-kahlo] Peintre mexicaine
        [friedrich-nietzsche] Philosophe allemand
        [gabriela-mistral] Poétesse chilienne
        [gabriel-garcia-marquez] Écrivain colombien
        [gal-gadot] Actrice israélienne
        [garry-kasparov] Joueur d’échecs russe
        [george-lucas] Réalisateur américain
        [george-orwell] Écrivain anglais
        [george-w-bush] Président des États-Unis
        [george-weah] Footballeur et président libérien
        [giacomo-puccini] Compositeur italien
        [gioachino-rossini] Compositeur d’opéras italien
        [greta-thunberg] Militante suédoise pour le climat
        [guglielmo-marconi] Pionnier italien de la radio
        [gustav-klimt] Peintre autrichien
        [hans-christian-andersen] Conteur danois
        [haruki-murakami] Écrivain japonais
        [hayao-miyazaki] Cinéaste d’animation japonais
        [helen-keller] Autrice et militante américaine
        [henri-matisse] Peintre français
        [henry-ford] Constructeur automobile américain
        [hugh-jackman] Acteur australien
        [i-m-pei] Architecte sino-américain
        [indira-gandhi] Première ministre indienne
        [ingrid-bergman] Actrice suédoise
        [isabel-allende] Écrivaine chilienne
        [jacinda-ardern] Première ministre néo-zélandaise
        [jackie-chan] Acteur hongkongais
        [jacques-cousteau] Explorateur français des océans
        [james-joyce] Écrivain irlandais
        [jane-austen] Écrivaine anglaise
        [jane-goodall] Primatologue anglaise
        [jawaharlal-nehru] Premier ministre indien
        [jeff-bezos] Fondateur d’Amazon
        [jesse-owens] Sprinteur américain
        [jet-li] Acteur chinois de films d’arts martiaux
        [jim-carrey] Acteur canadien
        [jimi-hendrix] Guitariste américain
        [jimmy-carter] Président des États-Unis
        [j-k-rowling] Écrivaine anglaise
        [joe-biden] Président des États-Unis
        [johan-cruyff] Footballeur néerlandais
        [johannes-brahms] Compositeur allemand
        [john-f-kennedy] Président des États-Unis
        [john-lennon] Musicien anglais
        [joko-widodo] Président indonésien
        [jorge-luis-borges] Écrivain argentin
        [jose-saramago] Écrivain portugais
        [j-r-r-tolkien] Écrivain anglais
        [judi-dench] Actrice britannique
        [judy-garland] Actrice américaine
        [jules-verne] Écrivain français
        [julia-roberts] Actrice américaine
        [justin-bieber] Chanteur canadien
        [justin-trudeau] Premier ministre canadien
        [kaka] Footballeur brésilien
        [karl-marx] Philosophe allemand
        [kate-winslet] Actrice britannique
        [keanu-reeves] Acteur canadien
        [kobe-bryant] Basketteur américain
        [kofi-annan] Secrétaire général ghanéen de l’ONU
        [kylian-mbappe] Footballeur français
        [kylie-minogue] Chanteuse australienne
        [lady-gaga] Chanteuse américaine
        [lata-mangeshkar] Chanteuse indienne
        [lebron-james] Basketteur américain
        [lee-kuan-yew] Premier ministre de Singapour
        [leonard-cohen] Chanteur canadien
        [leonardo-dicaprio] Acteur américain
        [lewis-carroll] Écrivain anglais
        [lewis-hamilton] Pilote automobile britannique
        [linus-torvalds] Créateur finlandais de Linux
        [lionel-messi] Footballeur argentin
        [louis-braille] Inventeur français de l’écriture en relief
        [louis-pasteur] Chimiste français
        [luciano-pavarotti] Ténor italien
        [luis-suarez] Footballeur uruguayen
        [luka-modric] Footballeur croate
        [madonna] Chanteuse américaine
        [magnus-carlsen] Joueur d’échecs norvégien
        [mahatma-gandhi] Figure de l’indépendance indienne
        [malala-yousafzai] Militante pakistanaise pour l’éducation
        [manny-pacquiao] Boxeur philippin
        [margaret-atwood] Écrivaine canadienne
        [margaret-thatcher] Première ministre britannique
        [maria-montessori] Pédagogue italienne
        [maria-sharapova] Joueuse de tennis russe
        [marie-antoinette] Reine de France
        [marie-curie] Physicienne et chimiste franco-polonaise
        [marilyn-monroe] Actrice américaine
        [mario-vargas-llosa] Écrivain péruvien
        [mark-twain] Écrivain américain
        [mark-zuckerberg] Cofondateur de Facebook
        [marlene-dietrich] Actrice germano-américaine
        [martin-luther-king-jr] Figure américaine des droits civiques
        [martin-scorsese] Réalisateur américain
        [mary-shelley] Écrivaine anglaise
        [max-planck] Physicien allemand
        [max-verstappen] Pilote automobile néerlandais
        [maya-angelou] Écrivaine américaine
        [meryl-streep] Actrice américaine
        [michael-faraday] Physicien anglais
        [michael-jackson] Chanteur américain
        [michael-jordan] Basketteur américain
        [michael-phelps] Nageur américain
        [michael-schumacher] Pilote automobile allemand
        [michelle-obama] Première dame des États-Unis
        [michelle-yeoh] Actrice malaisienne
        [mick-jagger] Musicien anglais
        [mikhail-gorbachev] Dernier dirigeant soviétique
        [miles-davis] Trompettiste de jazz américain
        [miriam-makeba] Chanteuse sud-africaine
        [mohamed-salah] Footballeur égyptien
        [morgan-freeman] Acteur américain
        [mother-teresa] Religieuse catholique albano-indienne
        [muhammad-ali] Boxeur américain
        [muhammad-yunus] Économiste bangladais
        [nadia-comaneci] Gymnaste roumaine
        [naguib-mahfouz] Écrivain égyptien
        [naomi-osaka] Joueuse de tennis japonaise
        [napoleon] Empereur des Français
        [naruhito] Empereur du Japon
        [neil-armstrong] Astronaute américain
        [nelson-mandela] Président sud-africain
        [neymar] Footballeur brésilien
        [nicole-kidman] Actrice australienne
        [niels-bohr] Physicien danois
        [nikola-tesla] Inventeur serbo-américain
        [novak-djokovic] Joueur de tennis serbe
        [omar-sharif] Acteur égyptien
        [oprah-winfrey] Animatrice de talk-show américaine
        [orhan-pamuk] Écrivain turc
        [oscar-niemeyer] Architecte brésilien
        [oscar-wilde] Écrivain irlandais
        [pablo-neruda] Poète chilien
        [pablo-picasso] Peintre espagnol
        [paul-cezanne] Peintre français
        [paul-mccartney] Musicien anglais
        [paulo-coelho] Écrivain brésilien
        [penelope-cruz] Actrice espagnole
        [pope-francis] Pape argentin
        [pope-john-paul-ii] Pape polonais
        [priyanka-chopra] Actrice indienne
        [psy] Chanteur sud-coréen
        [queen-victoria] Reine britannique
        [rabindranath-tagore] Poète bengali
        [rafael-nadal] Joueur de tennis espagnol
        [rene-magritte] Peintre belge
        [richard-feynman] Physicien américain
        [rihanna] Chanteuse barbadienne
        [roald-amundsen] Explorateur polaire norvégien
        [roald-dahl] Écrivain britannique
        [robert-de-niro] Acteur américain
        [robert-lewandowski] Footballeur polonais
        [robin-williams] Acteur américain
        [roger-federer] Joueur de tennis suisse
        [ronaldinho] Footballeur brésilien
        [ronald-reagan] Président des États-Unis
        [rosalind-franklin] Chimiste anglaise
        [rosa-parks] Figure américaine des droits civiques
        [rowan-atkinson] Acteur comique anglais
        [sachin-tendulkar] Joueur de cricket indien
        [salma-hayek] Actrice mexicano-américaine
        [samuel-beckett] Écrivain irlandais
        [samuel-eto-o] Footballeur camerounais
        [satyajit-ray] Réalisateur indien
        [scarlett-johansson] Actrice américaine
        [sean-connery] Acteur écossais
        [serena-williams] Joueuse de tennis américaine
        [shah-rukh-khan] Acteur indien
        [shakira] Chanteuse colombienne
        [shigeru-miyamoto] Créateur japonais de jeux vidéo
        [shirin-ebadi] Avocate iranienne des droits humains
        [sigmund-freud] Fondateur autrichien de la psychanalyse
        [simon-bolivar] Figure des indépendances sud-américaines
        [simone-biles] Gymnaste américaine
        [simone-de-beauvoir] Écrivaine française
        [son-heung-min] Footballeur sud-coréen
        [sophia-loren] Actrice italienne
        [srinivasa-ramanujan] Mathématicien indien
        [stanley-kubrick] Réalisateur américain
        [steffi-graf] Joueuse de tennis allemande
        [stephen-hawking] Physicien anglais
        [stephen-king] Écrivain américain
        [steve-jobs] Cofondateur d’Apple
        [steven-spielberg] Réalisateur américain
        [stevie-wonder] Chanteur américain
        [taylor-swift] Chanteuse américaine
        [theodore-roosevelt] Président des États-Unis
        [thomas-edison] Inventeur américain
        [tiger-woods] Golfeur américain
        [tim-berners-lee] Inventeur du World Wide Web
        [tom-cruise] Acteur américain
        [tom-hanks] Acteur américain
        [toni-morrison] Écrivaine américaine
        [tu-youyou] Chercheuse chinoise sur le paludisme
        [usain-bolt] Sprinteur jamaïcain
        [vaclav-havel] Dramaturge et président tchèque
        [valentina-tereshkova] Cosmonaute soviétique
        [victor-hugo] Écrivain français
        [vincent-van-gogh] Peintre néerlandais
        [virat-kohli] Joueur de cricket indien
        [virginia-woolf] Écrivaine anglaise
        [viswanathan-anand] Joueur d’échecs indien
        [walt-disney] Cinéaste d’animation et producteur américain
        [wangari-maathai] Écologiste kényane
        [wayne-gretzky] Hockeyeur sur glace canadien
        [whitney-houston] Chanteuse américaine
        [winston-churchill] Premier ministre britannique
        [wole-soyinka] Écrivain nigérian
        [wolfgang-amadeus-mozart] Compositeur autrichien
        [yao-ming] Basketteur chinois
        [yoko-ono] Artiste et musicienne japonaise
        [yuri-gagarin] Cosmonaute soviétique
        [zaha-hadid] Architecte irako-britannique
        [zendaya] Actrice américaine
        [zinedine-zidane] Footballeur français
        [zlatan-ibrahimovic] Footballeur suédois
        [algeria] indépendance vis-à-vis de la France
        [angola] indépendance vis-à-vis du Portugal
        [argentina] indépendance déclarée face à l’Espagne
        [armenia] indépendance déclarée face à l’URSS
        [barbados] indépendance vis-à-vis du Royaume-Uni
        [belize] indépendance vis-à-vis du Royaume-Uni
        [bolivia] indépendance déclarée face à l’Espagne
        [botswana] indépendance vis-à-vis du Royaume-Uni
        [brazil] indépendance déclarée face au Portugal
        [burkina-faso] indépendance vis-à-vis de la France
        [cabo-verde] indépendance vis-à-vis du Portugal
        [cambodia] indépendance vis-à-vis de la France
        [canada] Confédération des provinces
        [chile] formation du premier gouvernement national
        [china] proclamation de la République populaire
        [colombia] indépendance déclarée face à l’Espagne
        [costa-rica] indépendance déclarée face à l’Espagne
        [cote-d-ivoire] indépendance vis-à-vis de la France
        [croatia] indépendance déclarée face à la Yougoslavie
        [cyprus] indépendance vis-à-vis du Royaume-Uni
        [democratic-republic-of-the-congo] indépendance vis-à-vis de la Belgique
        [dominican-republic] indépendance vis-à-vis d’Haïti
        [egypt] indépendance vis-à-vis du Royaume-Uni
        [estonia] première déclaration d’indépendance
        [fiji] indépendance vis-à-vis du Royaume-Uni
        [finland] indépendance déclarée face à la Russie
        [georgia] indépendance déclarée face à l’URSS
        [germany] proclamation de l’Empire allemand
        [ghana] indépendance vis-à-vis du Royaume-Uni
        [guatemala] indépendance déclarée face à l’Espagne
        [iceland] souveraineté sous la couronne danoise
        [india] indépendance vis-à-vis du Royaume-Uni
        [indonesia] indépendance déclarée face aux Pays-Bas
        [italy] proclamation du royaume d’Italie
        [jamaica] indépendance vis-à-vis du Royaume-Uni
        [kazakhstan] indépendance déclarée face à l’URSS
        [kenya] indépendance vis-à-vis du Royaume-Uni
        [kuwait] indépendance vis-à-vis du Royaume-Uni
        [latvia] première déclaration d’indépendance
        [lebanon] indépendance vis-à-vis de la France
        [liberia] déclaration d’indépendance
        [lithuania] signature de l’Acte d’indépendance
        [madagascar] indépendance vis-à-vis de la France
        [malawi] indépendance vis-à-vis du Royaume-Uni
        [malaysia] indépendance vis-à-vis du Royaume-Uni
        [malta] indépendance vis-à-vis du Royaume-Uni
        [mauritius] indépendance vis-à-vis du Royaume-Uni
        [mexico] appel à l’indépendance face à l’Espagne
        [mozambique] indépendance vis-à-vis du Portugal
        [myanmar] indépendance vis-à-vis du Royaume-Uni
        [namibia] indépendance vis-à-vis de l’Afrique du Sud
        [new-zealand] accession au statut de dominion
        [nigeria] indépendance vis-à-vis du Royaume-Uni
        [norway] union avec la Suède déclarée dissoute
        [pakistan] indépendance, fin de la tutelle britannique
        [panama] indépendance vis-à-vis de la Colombie
        [papua-new-guinea] indépendance vis-à-vis de l’Australie
        [peru] indépendance déclarée face à l’Espagne
        [philippines] indépendance vis-à-vis des États-Unis
        [poland] indépendance retrouvée après les partages
        [qatar] indépendance vis-à-vis du Royaume-Uni
        [rwanda] indépendance vis-à-vis de la Belgique
        [saudi-arabia] unification du royaume
        [seychelles] indépendance vis-à-vis du Royaume-Uni
        [sierra-leone] indépendance vis-à-vis du Royaume-Uni
        [singapore] séparation d’avec la Malaisie
        [slovenia] indépendance déclarée face à la Yougoslavie
        [south-africa] formation de l’Union sud-africaine
        [south-sudan] indépendance vis-à-vis du Soudan
        [sri-lanka] indépendance vis-à-vis du Royaume-Uni
        [suriname] indépendance vis-à-vis des Pays-Bas
        [tanzania] union du Tanganyika et de Zanzibar
        [the-bahamas] indépendance vis-à-vis du Royaume-Uni
        [the-gambia] indépendance vis-à-vis du Royaume-Uni
        [trinidad-and-tobago] indépendance vis-à-vis du Royaume-Uni
        [tunisia] indépendance vis-à-vis de la France
        [turkiye] proclamation de la république
        [uganda] indépendance vis-à-vis du Royaume-Uni
        [ukraine] indépendance déclarée face à l’URSS
        [united-states] indépendance déclarée face aux Britanniques
        [uruguay] indépendance déclarée face au Brésil
        [venezuela] indépendance déclarée face à l’Espagne
        [vietnam] indépendance déclarée face à la France
        [zambia] indépendance vis-à-vis du Royaume-Uni
        [zimbabwe] indépendance vis-à-vis du Royaume-Uni
        [akashi-kaikyo-bridge] pont suspendu japonais, ouverture
        [arc-de-triomphe] arc parisien, inauguration
        [aswan-high-dam] barrage sur le Nil, achèvement
        [bibliotheca-alexandrina] bibliothèque égyptienne, ouverture
        [bosphorus-bridge] pont d’Istanbul, achèvement
        [brasilia] capitale du Brésil, inauguration
        [british-museum] musée de Londres, ouverture au public
        [brooklyn-bridge] pont de New York, ouverture
        [burj-khalifa] gratte-ciel de Dubaï, ouverture
        [carnegie-hall] salle de concert de New York, ouverture
        [channel-tunnel] tunnel ferré France-Angleterre, inauguration
        [chrysler-building] gratte-ciel de New York, ouverture
        [disneyland] parc à thème de Californie, inauguration
        [eiffel-tower] tour parisienne, inauguration
        [empire-state-building] gratte-ciel de New York, ouverture
        [forth-bridge] pont ferroviaire écossais, ouverture
        [gateway-arch] monument de Saint-Louis, inauguration
        [golden-gate-bridge] pont de San Francisco, ouverture aux piétons
        [grand-canyon-national-park] parc national américain, création
        [grand-central-terminal] gare de New York, ouverture
        [guggenheim-museum-new-york] bâtiment en spirale du musée, ouverture
        [hoover-dam] barrage sur le Colorado, inauguration
        [la-scala] opéra de Milan, ouverture
        [lincoln-memorial] mémorial de Washington, inauguration
        [london-underground] ouverture de la première ligne aux voyageurs
        [louvre] musée parisien, ouverture
        [metropolitan-museum-of-art] musée de New York, ouverture
        [millau-viaduct] pont français, inauguration
        [mount-rushmore] montagne sculptée américaine, achèvement
        [new-york-city-subway] ouverture de la première ligne souterraine
        [palais-garnier] opéra parisien, inauguration
        [panama-canal] canal Atlantique-Pacifique, ouverture
        [paris-metro] ouverture de la première ligne
        [radio-city-music-hall] salle de spectacle de New York, ouverture
        [royal-albert-hall] salle de concert de Londres, ouverture
        [statue-of-liberty] statue de New York, inauguration
        [statue-of-unity] statue indienne, inauguration
        [suez-canal] canal égyptien, ouverture
        [sydney-harbour-bridge] pont australien, ouverture
        [sydney-opera-house] centre des arts australien, ouverture
        [taipei-101] gratte-ciel de Taipei, ouverture
        [the-shard] gratte-ciel de Londres, inauguration
        [tokyo-skytree] tour japonaise, ouverture
        [walt-disney-world] complexe de loisirs de Floride, ouverture
        [washington-monument] obélisque américain, inauguration
        [yellowstone-national-park] parc national américain, création
        [yosemite-national-park] parc national américain, création
        [african-union] union continentale, lancement
        [airbus-a380] avion de ligne à deux ponts, premier vol
        [apollo-11] mission lunaire, décollage de la Terre
        [apple-inc] société d’informatique, fondation
        [apple-macintosh] mise en vente du premier modèle
        [asean] association d’Asie du Sud-Est, fondation
        [barbie] poupée, première présentation
        [bbc] diffuseur britannique, fondation
        [chandrayaan-1] sonde lunaire indienne, lancement
        [cnn] chaîne d’information, première diffusion
        [concorde] avion de ligne supersonique, premier vol
        [curiosity-rover] rover martien, décollage de la Terre
        [doctor-who] série télé britannique, premier épisode
        [dolly-the-sheep] brebis clonée, naissance
        [donald-duck] héros de dessin animé, débuts officiels
        [european-union] entrée en vigueur du traité de Maastricht
        [eurovision-song-contest] première édition
        [facebook] réseau social, lancement
        [fc-barcelona] club de football catalan, fondation
        [fifa] instance mondiale du football, fondation
        [ford-motor-company] constructeur automobile, constitution
        [game-boy] console portable, sortie au Japon
        [google] société de recherche en ligne, fondation
        [hubble-space-telescope] observatoire en orbite, lancement
        [ibm-pc] ordinateur personnel, présentation
        [instagram] appli photo, lancement
        [international-olympic-committee] instance sportive, fondation
        [international-space-station] lancement du premier module
        [iphone] mise en vente du premier modèle
        [mickey-mouse] sortie de Steamboat Willie
        [microsoft] éditeur de logiciels, fondation
        [minecraft] jeu vidéo, sortie de la version finale
        [mtv] chaîne musicale, première diffusion
        [nintendo] société japonaise de jeux, fondation
        [on-the-origin-of-species] livre de Darwin, parution
        [playstation] première console, sortie au Japon
        [pride-and-prejudice] roman de Jane Austen, parution
        [real-madrid] club de football espagnol, fondation
        [rms-titanic] paquebot, mise à l’eau de la coque
        [sesame-street] série télé pour enfants, premier épisode
        [shinkansen] train rapide japonais, mise en service
        [sony] société japonaise d’électronique, fondation
        [sony-walkman] baladeur à cassettes, lancement
        [sputnik-1] premier satellite artificiel, lancement
        [star-trek] série télé, première diffusion aux États-Unis
        [star-wars] premier film, sortie aux États-Unis
        [super-mario-bros] jeu vidéo, sortie au Japon
        [the-hobbit] roman de Tolkien, parution
        [the-simpsons] série animée, premier épisode complet
        [the-walt-disney-company] société de divertissement, fondation
        [tour-de-france] départ de la première édition
        [unicef] fonds de l’ONU pour l’enfance, création
        [united-nations] entrée en vigueur de la Charte
        [voyager-1] sonde spatiale, lancement
        [wikipedia] encyclopédie en ligne, lancement
        [winnie-the-pooh] livre pour enfants, parution
        [world-health-organization] agence de l’ONU pour la santé, création
        [wright-flyer] avion, premier vol
        [youtube] site de vidéos, fondation
       *[other] { $english }
    }
