guessmaster-name =
    { $key ->
        [carl-friedrich-gauss] Carl Friedrich Gauss
        [carl-jung] Carl Jung
        [celine-dion] Céline Dion
        [diana-princess-of-wales] Diana, princesa de Gales
        [elizabeth-ii] Isabel II
        [garry-kasparov] Garri Kaspárov
        [jules-verne] Julio Verne
        [maria-sharapova] María Sharápova
        [marie-antoinette] María Antonieta
        [martin-luther-king-jr] Martin Luther King Jr.
        [mikhail-gorbachev] Mijaíl Gorbachov
        [mother-teresa] Teresa de Calcuta
        [muhammad-ali] Muhammad Ali
        [naguib-mahfouz] Naguib Mahfuz
        [napoleon] Napoleón
        [novak-djokovic] Novak Djokovic
        [pope-francis] Papa Francisco
        [pope-john-paul-ii] Juan Pablo II
        [queen-victoria] Reina Victoria
        [valentina-tereshkova] Valentina Tereshkova
        [yuri-gagarin] Yuri Gagarin
        [algeria] Argelia
        [angola] Angola
        [argentina] Argentina
        [armenia] Armenia
        [barbados] Barbados
        [belize] Belice
        [bolivia] Bolivia
        [botswana] Botsuana
        [brazil] Brasil
        [burkina-faso] Burkina Faso
        [cabo-verde] Cabo Verde
        [cambodia] Camboya
        [canada] Canadá
        [chile] Chile
        [china] China
        [colombia] Colombia
        [costa-rica] Costa Rica
        [cote-d-ivoire] Costa de Marfil
        [croatia] Croacia
        [cyprus] Chipre
        [democratic-republic-of-the-congo] República Democrática del Congo
        [dominican-republic] República Dominicana
        [egypt] Egipto
        [estonia] Estonia
        [fiji] Fiyi
        [finland] Finlandia
        [georgia] Georgia
        [germany] Alemania
        [ghana] Ghana
        [guatemala] Guatemala
        [iceland] Islandia
        [india] India
        [indonesia] Indonesia
        [italy] Italia
        [jamaica] Jamaica
        [kazakhstan] Kazajistán
        [kenya] Kenia
        [kuwait] Kuwait
        [latvia] Letonia
        [lebanon] Líbano
        [liberia] Liberia
        [lithuania] Lituania
        [madagascar] Madagascar
        [malawi] Malaui
        [malaysia] Malasia
        [malta] Malta
        [mauritius] Mauricio
        [mexico] México
        [mozambique] Mozambique
        [myanmar] Myanmar
        [namibia] Namibia
        [new-zealand] Nueva Zelanda
        [nigeria] Nigeria
        [norway] Noruega
        [pakistan] Pakistán
        [panama] Panamá
        [papua-new-guinea] Papúa Nueva Guinea
        [peru] Perú
        [philippines] Filipinas
        [poland] Polonia
        [qatar] Catar
        [rwanda] Ruanda
        [saudi-arabia] Arabia Saudí
        [seychelles] Seychelles
        [sierra-leone] Sierra Leona
        [singapore] Singapur
        [slovenia] Eslovenia
        [south-africa] Sudáfrica
        [south-sudan] Sudán del Sur
        [sri-lanka] Sri Lanka
        [suriname] Surinam
        [tanzania] Tanzania
        [the-bahamas] Bahamas
        [the-gambia] Gambia
        [trinidad-and-tobago] Trinidad y Tobago
        [tunisia] Túnez
        [turkiye] Turquía
        [uganda] Uganda
        [ukraine] Ucrania
        [united-states] Estados Unidos
        [uruguay] Uruguay
        [venezuela] Venezuela
        [vietnam] Vietnam
        [zambia] Zambia
        [zimbabwe] Zimbabue
        [akashi-kaikyo-bridge] Puente de Akashi Kaikyō
        [arc-de-triomphe] Arco de Triunfo
        [aswan-high-dam] Presa Alta de Asuán
        [bibliotheca-alexandrina] Bibliotheca Alexandrina
        [bosphorus-bridge] Puente del Bósforo
        [brasilia] Brasilia
        [british-museum] Museo Británico
        [brooklyn-bridge] Puente de Brooklyn
        [burj-khalifa] Burj Khalifa
        [carnegie-hall] Carnegie Hall
        [channel-tunnel] Túnel del canal de la Mancha
        [chrysler-building] Edificio Chrysler
        [disneyland] Disneyland
        [eiffel-tower] Torre Eiffel
        [empire-state-building] Edificio Empire State
        [forth-bridge] Puente de Forth
        [gateway-arch] Arco Gateway
        [golden-gate-bridge] Puente Golden Gate
        [grand-canyon-national-park] Parque Nacional del Gran Cañón
        [grand-central-terminal] Estación Grand Central
        [guggenheim-museum-new-york] Museo Guggenheim de Nueva York
        [hoover-dam] Presa Hoover
        [la-scala] La Scala
        [lincoln-memorial] Monumento a Lincoln
        [london-underground] Metro de Londres
        [louvre] Louvre
        [metropolitan-museum-of-art] Museo Metropolitano de Arte
        [millau-viaduct] Viaducto de Millau
        [mount-rushmore] Monte Rushmore
        [new-york-city-subway] Metro de Nueva York
        [palais-garnier] Ópera Garnier
        [panama-canal] Canal de Panamá
        [paris-metro] Metro de París
        [radio-city-music-hall] Radio City Music Hall
        [royal-albert-hall] Royal Albert Hall
        [statue-of-liberty] Estatua de la Libertad
        [statue-of-unity] Estatua de la Unidad
        [suez-canal] Canal de Suez
        [sydney-harbour-bridge] Puente de la bahía de Sídney
        [sydney-opera-house] Ópera de Sídney
        [taipei-101] Taipéi 101
        [the-shard] The Shard
        [tokyo-skytree] Tokyo Skytree
        [walt-disney-world] Walt Disney World
        [washington-monument] Monumento a Washington
        [yellowstone-national-park] Parque Nacional de Yellowstone
        [yosemite-national-park] Parque Nacional de Yosemite
        [african-union] Unión Africana
        [airbus-a380] Airbus A380
        [apollo-11] Apolo 11
        [apple-inc] Apple Inc.
        [apple-macintosh] Apple Macintosh
        [asean] ASEAN
        [barbie] Barbie
        [bbc] BBC
        [chandrayaan-1] Chandrayaan-1
        [cnn] CNN
        [concorde] Concorde
        [curiosity-rover] Róver Curiosity
        [doctor-who] Doctor Who
        [dolly-the-sheep] Oveja Dolly
        [donald-duck] Pato Donald
        [european-union] Unión Europea
        [eurovision-song-contest] Festival de Eurovisión
        [facebook] Facebook
        [fc-barcelona] FC Barcelona
        [fifa] FIFA
        [ford-motor-company] Ford Motor Company
        [game-boy] Game Boy
        [google] Google
        [hubble-space-telescope] Telescopio espacial Hubble
        [ibm-pc] IBM PC
        [instagram] Instagram
        [international-olympic-committee] Comité Olímpico Internacional
        [international-space-station] Estación Espacial Internacional
        [iphone] iPhone
        [mickey-mouse] Mickey Mouse
        [microsoft] Microsoft
        [minecraft] Minecraft
        [mtv] MTV
        [nintendo] Nintendo
        [on-the-origin-of-species] El origen de las especies
        [playstation] PlayStation
        [pride-and-prejudice] Orgullo y prejuicio
        [real-madrid] Real Madrid
        [rms-titanic] RMS Titanic
        [sesame-street] Barrio Sésamo
        [shinkansen] Shinkansen
        [sony] Sony
        [sony-walkman] Sony Walkman
        [sputnik-1] Sputnik 1
        [star-trek] Star Trek
        [star-wars] La guerra de las galaxias
        [super-mario-bros] Super Mario Bros.
        [the-hobbit] El hobbit
        [the-simpsons] Los Simpson
        [the-walt-disney-company] The Walt Disney Company
        [tour-de-france] Tour de Francia
        [unicef] UNICEF
        [united-nations] Naciones Unidas
        [voyager-1] Voyager 1
        [wikipedia] Wikipedia
        [winnie-the-pooh] Winnie the Pooh
        [world-health-organization] Organización Mundial de la Salud
        [wright-flyer] Wright Flyer
        [youtube] YouTube
       *[other] { $english }
    }
guessmaster-about =
    { $key ->
        [aamir-khan] Actor indio
        [abraham-lincoln] Presidente de EE. UU.
        [ada-lovelace] Matemática inglesa
        [adele] Cantante británica
        [agatha-christie] Escritora inglesa
        [aishwarya-rai-bachchan] Actriz india
        [akira-kurosawa] Director de cine japonés
        [alan-turing] Matemático inglés
        [albert-camus] Escritor francés
        [albert-einstein] Físico nacido en Alemania
        [alexander-fleming] Descubridor escocés de la penicilina
        [alexander-graham-bell] Pionero del teléfono nacido en Escocia
        [alfred-hitchcock] Director de cine inglés
        [alfred-nobel] Químico sueco, fundador de los premios
        [alice-munro] Escritora canadiense
        [amelia-earhart] Aviadora estadounidense
        [amitabh-bachchan] Actor indio
        [amy-winehouse] Cantante británica
        [andrea-bocelli] Tenor italiano
        [andy-warhol] Artista pop estadounidense
        [angela-merkel] Canciller alemana
        [angelina-jolie] Actriz estadounidense
        [antoine-de-saint-exupery] Escritor francés
        [antoni-gaudi] Arquitecto español
        [antonin-dvorak] Compositor checo
        [a-p-j-abdul-kalam] Científico y presidente indio
        [aretha-franklin] Cantante estadounidense
        [ariana-grande] Cantante estadounidense
        [arnold-schwarzenegger] Actor austriaco-estadounidense
        [a-r-rahman] Compositor indio
        [arthur-conan-doyle] Escritor británico
        [astrid-lindgren] Escritora sueca de libros infantiles
        [audrey-hepburn] Actriz británica
        [avril-lavigne] Cantante canadiense
        [ayrton-senna] Piloto de carreras brasileño
        [ban-ki-moon] Secretario general de la ONU, surcoreano
        [barack-obama] Presidente de EE. UU.
        [benazir-bhutto] Primera ministra pakistaní
        [beyonce] Cantante estadounidense
        [bill-clinton] Presidente de EE. UU.
        [bill-gates] Cofundador de Microsoft
        [billie-eilish] Cantante estadounidense
        [bjork] Cantante islandesa
        [bob-dylan] Cantante estadounidense
        [bob-marley] Cantante jamaicano de reggae
        [brad-pitt] Actor estadounidense
        [britney-spears] Cantante estadounidense
        [bruce-lee] Artista marcial y actor
        [bruce-springsteen] Cantante estadounidense
        [bruno-mars] Cantante estadounidense
        [bryan-adams] Cantante canadiense
        [buzz-aldrin] Astronauta estadounidense
        [carl-friedrich-gauss] Matemático alemán
        [carl-jung] Psiquiatra suizo
        [carlos-santana] Guitarrista mexicano-estadounidense
        [carl-sagan] Astrónomo estadounidense
        [cate-blanchett] Actriz australiana
        [celine-dion] Cantante canadiense
        [charles-darwin] Naturalista inglés
        [charles-de-gaulle] Presidente francés
        [charles-dickens] Escritor inglés
        [charlie-chaplin] Actor cómico inglés
        [charlize-theron] Actriz nacida en Sudáfrica
        [charlotte-bronte] Escritora inglesa
        [chinua-achebe] Escritor nigeriano
        [chris-hemsworth] Actor australiano
        [claude-debussy] Compositor francés
        [claude-monet] Pintor francés
        [coco-chanel] Diseñadora de moda francesa
        [corazon-aquino] Presidenta filipina
        [cristiano-ronaldo] Futbolista portugués
        [daniel-radcliffe] Actor inglés
        [david-attenborough] Divulgador inglés de la naturaleza
        [david-beckham] Futbolista inglés
        [david-bowie] Músico inglés
        [denzel-washington] Actor estadounidense
        [desmond-tutu] Arzobispo sudafricano
        [diana-princess-of-wales] Miembro de la realeza británica
        [didier-drogba] Futbolista marfileño
        [diego-maradona] Futbolista argentino
        [dolly-parton] Cantante estadounidense
        [donald-trump] Presidente de EE. UU.
        [dua-lipa] Cantante británica
        [dwayne-johnson] Actor estadounidense
        [edgar-allan-poe] Escritor estadounidense
        [edith-piaf] Cantante francesa
        [edmund-hillary] Montañero neozelandés
        [ed-sheeran] Cantante británico
        [edvard-munch] Pintor noruego
        [edwin-hubble] Astrónomo estadounidense
        [eleanor-roosevelt] Primera dama de EE. UU.
        [elizabeth-ii] Reina británica
        [ella-fitzgerald] Cantante estadounidense
        [ellen-johnson-sirleaf] Presidenta liberiana
        [elton-john] Músico inglés
        [elvis-presley] Cantante estadounidense
        [emily-dickinson] Poeta estadounidense
        [eminem] Rapero estadounidense
        [emmanuel-macron] Presidente francés
        [emma-watson] Actriz británica
        [ennio-morricone] Compositor italiano
        [enya] Cantante irlandesa
        [ernest-hemingway] Escritor estadounidense
        [ernest-rutherford] Físico neozelandés
        [erwin-schrodinger] Físico austriaco
        [federico-fellini] Director de cine italiano
        [florence-nightingale] Fundadora de la enfermería moderna
        [franklin-d-roosevelt] Presidente de EE. UU.
        [frank-sinatra] Cantante estadounidense
        [franz-kafka] Escritor nacido en Praga
        [franz-liszt] Compositor húngaro
        [franz-schubert] Compositor austriaco
        [freddie-mercury] Cantante británico
        [frida-kahlo] Pintora mexicana
        [friedrich-nietzsche] Filósofo alemán
        [gabriela-mistral] Poeta chilena
        [gabriel-garcia-marquez] Escritor colombiano
        [gal-gadot] Actriz israelí
        [garry-kasparov] Ajedrecista ruso
        [george-lucas] Director de cine estadounidense
        [george-orwell] Escritor inglés
        [george-w-bush] Presidente de EE. UU.
        [george-weah] Futbolista y presidente liberiano
        [giacomo-puccini] Compositor italiano
        [gioachino-rossini] Compositor italiano de ópera
        [greta-thunberg] Activista climática sueca
        [guglielmo-marconi] Pionero italiano de la radio
        [gustav-klimt] Pintor austriaco
        [hans-christian-andersen] Escritor danés de cuentos de hadas
        [haruki-murakami] Escritor japonés
        [hayao-miyazaki] Director de animación japonés
        [helen-keller] Escritora y activista estadounidense
        [henri-matisse] Pintor francés
        [henry-ford] Fabricante de automóviles estadounidense
        [hugh-jackman] Actor australiano
        [i-m-pei] Arquitecto chino-estadounidense
        [indira-gandhi] Primera ministra india
        [ingrid-bergman] Actriz sueca
        [isabel-allende] Escritora chilena
        [jacinda-ardern] Primera ministra neozelandesa
        [jackie-chan] Actor de Hong Kong
        [jacques-cousteau] Explorador marino francés
        [james-joyce] Escritor irlandés
        [jane-austen] Escritora inglesa
        [jane-goodall] Primatóloga inglesa
        [jawaharlal-nehru] Primer ministro indio
        [jeff-bezos] Fundador de Amazon
        [jesse-owens] Velocista estadounidense
        [jet-li] Actor chino de artes marciales
        [jim-carrey] Actor canadiense
        [jimi-hendrix] Guitarrista estadounidense
        [jimmy-carter] Presidente de EE. UU.
        [j-k-rowling] Escritora inglesa
        [joe-biden] Presidente de EE. UU.
        [johan-cruyff] Futbolista neerlandés
        [johannes-brahms] Compositor alemán
        [john-f-kennedy] Presidente de EE. UU.
        [john-lennon] Músico inglés
        [joko-widodo] Presidente indonesio
        [jorge-luis-borges] Escritor argentino
        [jose-saramago] Escritor portugués
        [j-r-r-tolkien] Escritor inglés
        [judi-dench] Actriz británica
        [judy-garland] Actriz estadounidense
        [jules-verne] Escritor francés
        [julia-roberts] Actriz estadounidense
        [justin-bieber] Cantante canadiense
        [justin-trudeau] Primer ministro canadiense
        [kaka] Futbolista brasileño
        [karl-marx] Filósofo alemán
        [kate-winslet] Actriz británica
        [keanu-reeves] Actor canadiense
        [kobe-bryant] Jugador de baloncesto estadounidense
        [kofi-annan] Secretario general de la ONU, ghanés
        [kylian-mbappe] Futbolista francés
        [kylie-minogue] Cantante australiana
        [lady-gaga] Cantante estadounidense
        [lata-mangeshkar] Cantante india
        [lebron-james] Jugador de baloncesto estadounidense
        [lee-kuan-yew] Primer ministro de Singapur
        [leonard-cohen] Cantante canadiense
        [leonardo-dicaprio] Actor estadounidense
        [lewis-carroll] Escritor inglés
        [lewis-hamilton] Piloto de carreras británico
        [linus-torvalds] Creador finlandés de Linux
        [lionel-messi] Futbolista argentino
        [louis-braille] Inventor francés de la escritura en relieve
        [louis-pasteur] Químico francés
        [luciano-pavarotti] Tenor italiano
        [luis-suarez] Futbolista uruguayo
        [luka-modric] Futbolista croata
        [madonna] Cantante estadounidense
        [magnus-carlsen] Ajedrecista noruego
        [mahatma-gandhi] Líder de la independencia india
        [malala-yousafzai] Activista pakistaní por la educación
        [manny-pacquiao] Boxeador filipino
        [margaret-atwood] Escritora canadiense
        [margaret-thatcher] Primera ministra británica
        [maria-montessori] Pedagoga italiana
        [maria-sharapova] Tenista rusa
        [marie-antoinette] Reina de Francia
        [marie-curie] Física y química polaco-francesa
        [marilyn-monroe] Actriz estadounidense
        [mario-vargas-llosa] Escritor peruano
        [mark-twain] Escritor estadounidense
        [mark-zuckerberg] Cofundador de Facebook
        [marlene-dietrich] Actriz germano-estadounidense
        [martin-luther-king-jr] Líder de los derechos civiles en EE. UU.
        [martin-scorsese] Director de cine estadounidense
        [mary-shelley] Escritora inglesa
        [max-planck] Físico alemán
        [max-verstappen] Piloto de carreras neerlandés
        [maya-angelou] Escritora estadounidense
        [meryl-streep] Actriz estadounidense
        [michael-faraday] Físico inglés
        [michael-jackson] Cantante estadounidense
        [michael-jordan] Jugador de baloncesto estadounidense
        [michael-phelps] Nadador estadounidense
        [michael-schumacher] Piloto de carreras alemán
        [michelle-obama] Primera dama de EE. UU.
        [michelle-yeoh] Actriz malasia
        [mick-jagger] Músico inglés
        [mikhail-gorbachev] Último líder soviético
        [miles-davis] Trompetista de jazz estadounidense
        [miriam-makeba] Cantante sudafricana
        [mohamed-salah] Futbolista egipcio
        [morgan-freeman] Actor estadounidense
        [mother-teresa] Monja católica albanesa e india
        [muhammad-ali] Boxeador estadounidense
        [muhammad-yunus] Economista bangladesí
        [nadia-comaneci] Gimnasta rumana
        [naguib-mahfouz] Escritor egipcio
        [naomi-osaka] Tenista japonesa
        [napoleon] Emperador francés
        [naruhito] Emperador japonés
        [neil-armstrong] Astronauta estadounidense
        [nelson-mandela] Presidente sudafricano
        [neymar] Futbolista brasileño
        [nicole-kidman] Actriz australiana
        [niels-bohr] Físico danés
        [nikola-tesla] Inventor serbio-estadounidense
        [novak-djokovic] Tenista serbio
        [omar-sharif] Actor egipcio
        [oprah-winfrey] Presentadora de televisión estadounidense
        [orhan-pamuk] Escritor turco
        [oscar-niemeyer] Arquitecto brasileño
        [oscar-wilde] Escritor irlandés
        [pablo-neruda] Poeta chileno
        [pablo-picasso] Pintor español
        [paul-cezanne] Pintor francés
        [paul-mccartney] Músico inglés
        [paulo-coelho] Escritor brasileño
        [penelope-cruz] Actriz española
        [pope-francis] Papa argentino
        [pope-john-paul-ii] Papa polaco
        [priyanka-chopra] Actriz india
        [psy] Cantante surcoreano
        [queen-victoria] Reina británica
        [rabindranath-tagore] Poeta bengalí
        [rafael-nadal] Tenista español
        [rene-magritte] Pintor belga
        [richard-feynman] Físico estadounidense
        [rihanna] Cantante de Barbados
        [roald-amundsen] Explorador polar noruego
        [roald-dahl] Escritor británico
        [robert-de-niro] Actor estadounidense
        [robert-lewandowski] Futbolista polaco
        [robin-williams] Actor estadounidense
        [roger-federer] Tenista suizo
        [ronaldinho] Futbolista brasileño
        [ronald-reagan] Presidente de EE. UU.
        [rosalind-franklin] Química inglesa
        [rosa-parks] Líder de los derechos civiles en EE. UU.
        [rowan-atkinson] Actor cómico inglés
        [sachin-tendulkar] Jugador de críquet indio
        [salma-hayek] Actriz mexicano-estadounidense
        [samuel-beckett] Escritor irlandés
        [samuel-eto-o] Futbolista camerunés
        [satyajit-ray] Director de cine indio
        [scarlett-johansson] Actriz estadounidense
        [sean-connery] Actor escocés
        [serena-williams] Tenista estadounidense
        [shah-rukh-khan] Actor indio
        [shakira] Cantante colombiana
        [shigeru-miyamoto] Diseñador de videojuegos japonés
        [shirin-ebadi] Abogada iraní de derechos humanos
        [sigmund-freud] Fundador austriaco del psicoanálisis
        [simon-bolivar] Líder de la independencia sudamericana
        [simone-biles] Gimnasta estadounidense
        [simone-de-beauvoir] Escritora francesa
        [son-heung-min] Futbolista surcoreano
        [sophia-loren] Actriz italiana
        [srinivasa-ramanujan] Matemático indio
        [stanley-kubrick] Director de cine estadounidense
        [steffi-graf] Tenista alemana
        [stephen-hawking] Físico inglés
        [stephen-king] Escritor estadounidense
        [steve-jobs] Cofundador de Apple
        [steven-spielberg] Director de cine estadounidense
        [stevie-wonder] Cantante estadounidense
        [taylor-swift] Cantante estadounidense
        [theodore-roosevelt] Presidente de EE. UU.
        [thomas-edison] Inventor estadounidense
        [tiger-woods] Golfista estadounidense
        [tim-berners-lee] Inventor de la World Wide Web
        [tom-cruise] Actor estadounidense
        [tom-hanks] Actor estadounidense
        [toni-morrison] Escritora estadounidense
        [tu-youyou] Investigadora china de la malaria
        [usain-bolt] Velocista jamaicano
        [vaclav-havel] Dramaturgo y presidente checo
        [valentina-tereshkova] Cosmonauta soviética
        [victor-hugo] Escritor francés
        [vincent-van-gogh] Pintor neerlandés
        [virat-kohli] Jugador de críquet indio
        [virginia-woolf] Escritora inglesa
        [viswanathan-anand] Ajedrecista indio
        [walt-disney] Animador y productor estadounidense
        [wangari-maathai] Ecologista keniana
        [wayne-gretzky] Jugador canadiense de hockey sobre hielo
        [whitney-houston] Cantante estadounidense
        [winston-churchill] Primer ministro británico
        [wole-soyinka] Escritor nigeriano
        [wolfgang-amadeus-mozart] Compositor austriaco
        [yao-ming] Jugador de baloncesto chino
        [yoko-ono] Artista y música japonesa
        [yuri-gagarin] Cosmonauta soviético
        [zaha-hadid] Arquitecta iraquí y británica
        [zendaya] Actriz estadounidense
        [zinedine-zidane] Futbolista francés
        [zlatan-ibrahimovic] Futbolista sueco
        [algeria] independencia de Francia
        [angola] independencia de Portugal
        [argentina] declara su independencia de España
        [armenia] declara su independencia de la URSS
        [barbados] independencia del Reino Unido
        [belize] independencia del Reino Unido
        [bolivia] declara su independencia de España
        [botswana] independencia del Reino Unido
        [brazil] declara su independencia de Portugal
        [burkina-faso] independencia de Francia
        [cabo-verde] independencia de Portugal
        [cambodia] independencia de Francia
        [canada] confederación de las provincias
        [chile] formación del primer gobierno nacional
        [china] proclamación de la República Popular
        [colombia] declara su independencia de España
        [costa-rica] declara su independencia de España
        [cote-d-ivoire] independencia de Francia
        [croatia] declara su independencia de Yugoslavia
        [cyprus] independencia del Reino Unido
        [democratic-republic-of-the-congo] independencia de Bélgica
        [dominican-republic] independencia de Haití
        [egypt] independencia del Reino Unido
        [estonia] primera declaración de independencia
        [fiji] independencia del Reino Unido
        [finland] declara su independencia de Rusia
        [georgia] declara su independencia de la URSS
        [germany] proclamación del Imperio alemán
        [ghana] independencia del Reino Unido
        [guatemala] declara su independencia de España
        [iceland] soberanía bajo la corona danesa
        [india] independencia del Reino Unido
        [indonesia] declara su independencia de los Países Bajos
        [italy] proclamación del Reino de Italia
        [jamaica] independencia del Reino Unido
        [kazakhstan] declara su independencia de la URSS
        [kenya] independencia del Reino Unido
        [kuwait] independencia del Reino Unido
        [latvia] primera declaración de independencia
        [lebanon] independencia de Francia
        [liberia] declaración de independencia
        [lithuania] firma del Acta de Independencia
        [madagascar] independencia de Francia
        [malawi] independencia del Reino Unido
        [malaysia] independencia del Reino Unido
        [malta] independencia del Reino Unido
        [mauritius] independencia del Reino Unido
        [mexico] llamada a independizarse de España
        [mozambique] independencia de Portugal
        [myanmar] independencia del Reino Unido
        [namibia] independencia de Sudáfrica
        [new-zealand] se convierte en dominio
        [nigeria] independencia del Reino Unido
        [norway] declara disuelta la unión con Suecia
        [pakistan] independencia del dominio británico
        [panama] independencia de Colombia
        [papua-new-guinea] independencia de Australia
        [peru] declara su independencia de España
        [philippines] independencia de Estados Unidos
        [poland] recobra la independencia tras los repartos
        [qatar] independencia del Reino Unido
        [rwanda] independencia de Bélgica
        [saudi-arabia] unificación del reino
        [seychelles] independencia del Reino Unido
        [sierra-leone] independencia del Reino Unido
        [singapore] separación de Malasia
        [slovenia] declara su independencia de Yugoslavia
        [south-africa] formación de la Unión Sudafricana
        [south-sudan] independencia de Sudán
        [sri-lanka] independencia del Reino Unido
        [suriname] independencia de los Países Bajos
        [tanzania] unión de Tanganica y Zanzíbar
        [the-bahamas] independencia del Reino Unido
        [the-gambia] independencia del Reino Unido
        [trinidad-and-tobago] independencia del Reino Unido
        [tunisia] independencia de Francia
        [turkiye] proclamación de la república
        [uganda] independencia del Reino Unido
        [ukraine] declara su independencia de la URSS
        [united-states] declara su independencia de Gran Bretaña
        [uruguay] declara su independencia de Brasil
        [venezuela] declara su independencia de España
        [vietnam] declara su independencia de Francia
        [zambia] independencia del Reino Unido
        [zimbabwe] independencia del Reino Unido
        [akashi-kaikyo-bridge] puente colgante japonés, apertura
        [arc-de-triomphe] arco de París, inauguración
        [aswan-high-dam] presa del Nilo, fin de las obras
        [bibliotheca-alexandrina] biblioteca egipcia, apertura
        [bosphorus-bridge] puente de Estambul, fin de las obras
        [brasilia] capital de Brasil, inauguración
        [british-museum] museo de Londres, apertura al público
        [brooklyn-bridge] puente de Nueva York, apertura
        [burj-khalifa] rascacielos de Dubái, apertura
        [carnegie-hall] sala de conciertos de Nueva York, apertura
        [channel-tunnel] túnel ferroviario anglofrancés, inauguración
        [chrysler-building] rascacielos de Nueva York, apertura
        [disneyland] parque temático de California, inauguración
        [eiffel-tower] torre de París, inauguración
        [empire-state-building] rascacielos de Nueva York, apertura
        [forth-bridge] puente ferroviario escocés, apertura
        [gateway-arch] monumento de San Luis, inauguración
        [golden-gate-bridge] puente de San Francisco, apertura a peatones
        [grand-canyon-national-park] parque nacional de EE. UU., creación
        [grand-central-terminal] estación de Nueva York, apertura
        [guggenheim-museum-new-york] edificio en espiral del museo, apertura
        [hoover-dam] presa del río Colorado, inauguración
        [la-scala] teatro de ópera de Milán, apertura
        [lincoln-memorial] monumento en Washington, inauguración
        [london-underground] apertura al público de la primera línea
        [louvre] museo de París, apertura
        [metropolitan-museum-of-art] museo de Nueva York, apertura
        [millau-viaduct] puente francés, inauguración
        [mount-rushmore] montaña esculpida de EE. UU., fin de obras
        [new-york-city-subway] apertura de la primera línea subterránea
        [palais-garnier] teatro de ópera de París, inauguración
        [panama-canal] canal Atlántico-Pacífico, apertura
        [paris-metro] apertura de la primera línea
        [radio-city-music-hall] teatro de Nueva York, apertura
        [royal-albert-hall] sala de conciertos de Londres, apertura
        [statue-of-liberty] estatua de Nueva York, inauguración
        [statue-of-unity] estatua de la India, inauguración
        [suez-canal] canal egipcio, apertura
        [sydney-harbour-bridge] puente australiano, apertura
        [sydney-opera-house] centro de artes australiano, apertura
        [taipei-101] rascacielos de Taipéi, apertura
        [the-shard] rascacielos de Londres, inauguración
        [tokyo-skytree] torre japonesa, apertura
        [walt-disney-world] complejo turístico de Florida, apertura
        [washington-monument] obelisco de EE. UU., inauguración
        [yellowstone-national-park] parque nacional de EE. UU., creación
        [yosemite-national-park] parque nacional de EE. UU., creación
        [african-union] unión continental, puesta en marcha
        [airbus-a380] avión de dos pisos, primer vuelo
        [apollo-11] misión lunar, despegue de la Tierra
        [apple-inc] empresa de informática, fundación
        [apple-macintosh] salida a la venta del primer modelo
        [asean] asociación del Sudeste Asiático, fundación
        [barbie] muñeca, presentación
        [bbc] emisora británica, fundación
        [chandrayaan-1] sonda lunar india, lanzamiento
        [cnn] canal de noticias, primera emisión
        [concorde] avión supersónico de pasajeros, primer vuelo
        [curiosity-rover] róver marciano, despegue de la Tierra
        [doctor-who] serie de TV británica, primer episodio
        [dolly-the-sheep] oveja clonada, nacimiento
        [donald-duck] personaje de dibujos, debut oficial
        [european-union] entrada en vigor del Tratado de Maastricht
        [eurovision-song-contest] primera edición
        [facebook] red social, lanzamiento
        [fc-barcelona] club de fútbol catalán, fundación
        [fifa] organismo mundial del fútbol, fundación
        [ford-motor-company] fabricante de automóviles, constitución
        [game-boy] consola portátil, lanzamiento en Japón
        [google] empresa de búsquedas, fundación
        [hubble-space-telescope] observatorio orbital, lanzamiento
        [ibm-pc] computadora personal, presentación
        [instagram] aplicación de fotos, lanzamiento
        [international-olympic-committee] organismo deportivo, fundación
        [international-space-station] lanzamiento del primer módulo
        [iphone] salida a la venta del primer modelo
        [mickey-mouse] estreno de Steamboat Willie
        [microsoft] empresa de software, fundación
        [minecraft] videojuego, salida de la versión completa
        [mtv] canal musical, primera emisión
        [nintendo] empresa japonesa de juegos, fundación
        [on-the-origin-of-species] libro de Darwin, publicación
        [playstation] primera consola, lanzamiento en Japón
        [pride-and-prejudice] novela de Jane Austen, publicación
        [real-madrid] club de fútbol español, fundación
        [rms-titanic] transatlántico, botadura del casco
        [sesame-street] serie infantil, primer episodio original
        [shinkansen] tren bala japonés, inicio del servicio
        [sony] empresa japonesa de electrónica, fundación
        [sony-walkman] reproductor de casetes, presentación
        [sputnik-1] primer satélite artificial, lanzamiento
        [star-trek] serie de TV, estreno en EE. UU.
        [star-wars] primera película, estreno en EE. UU.
        [super-mario-bros] videojuego, lanzamiento en Japón
        [the-hobbit] novela de Tolkien, publicación
        [the-simpsons] serie animada, primer episodio completo
        [the-walt-disney-company] empresa de entretenimiento, fundación
        [tour-de-france] salida de la primera edición
        [unicef] fondo de la ONU para la infancia, creación
        [united-nations] entrada en vigor de su Carta
        [voyager-1] sonda espacial, lanzamiento
        [wikipedia] enciclopedia en línea, lanzamiento
        [winnie-the-pooh] libro infantil, publicación
        [world-health-organization] agencia de salud de la ONU, creación
        [wright-flyer] avión, primer vuelo
        [youtube] sitio de vídeos, fundación
       *[other] { $english }
    }
