guessmaster-name =
    { $key ->
        [carl-friedrich-gauss] Carl Friedrich Gauß
        [carl-jung] Carl Gustav Jung
        [celine-dion] Céline Dion
        [diana-princess-of-wales] Prinzessin Diana
        [elizabeth-ii] Elisabeth II.
        [garry-kasparov] Garri Kasparow
        [jules-verne] Jules Verne
        [maria-sharapova] Maria Scharapowa
        [marie-antoinette] Marie-Antoinette
        [martin-luther-king-jr] Martin Luther King
        [mikhail-gorbachev] Michail Gorbatschow
        [mother-teresa] Mutter Teresa
        [muhammad-ali] Muhammad Ali
        [naguib-mahfouz] Nagib Mahfuz
        [napoleon] Napoleon
        [novak-djokovic] Novak Đoković
        [pope-francis] Papst Franziskus
        [pope-john-paul-ii] Papst Johannes Paul II.
        [queen-victoria] Königin Victoria
        [valentina-tereshkova] Walentina Tereschkowa
        [yuri-gagarin] Juri Gagarin
        [algeria] Algerien
        [angola] Angola
        [argentina] Argentinien
        [armenia] Armenien
        [barbados] Barbados
        [belize] Belize
        [bolivia] Bolivien
        [botswana] Botswana
        [brazil] Brasilien
        [burkina-faso] Burkina Faso
        [cabo-verde] Kap Verde
        [cambodia] Kambodscha
        [canada] Kanada
        [chile] Chile
        [china] China
        [colombia] Kolumbien
        [costa-rica] Costa Rica
        [cote-d-ivoire] Elfenbeinküste
        [croatia] Kroatien
        [cyprus] Zypern
        [democratic-republic-of-the-congo] Demokratische Republik Kongo
        [dominican-republic] Dominikanische Republik
        [egypt] Ägypten
        [estonia] Estland
        [fiji] Fidschi
        [finland] Finnland
        [georgia] Georgien
        [germany] Deutschland
        [ghana] Ghana
        [guatemala] Guatemala
        [iceland] Island
        [india] Indien
        [indonesia] Indonesien
        [italy] Italien
        [jamaica] Jamaika
        [kazakhstan] Kasachstan
        [kenya] Kenia
        [kuwait] Kuwait
        [latvia] Lettland
        [lebanon] Libanon
        [liberia] Liberia
        [lithuania] Litauen
        [madagascar] Madagaskar
        [malawi] Malawi
        [malaysia] Malaysia
        [malta] Malta
        [mauritius] Mauritius
        [mexico] Mexiko
        [mozambique] Mosambik
        [myanmar] Myanmar
        [namibia] Namibia
        [new-zealand] Neuseeland
        [nigeria] Nigeria
        [norway] Norwegen
        [pakistan] Pakistan
        [panama] Panama
        [papua-new-guinea] Papua-Neuguinea
        [peru] Peru
        [philippines] Philippinen
        [poland] Polen
        [qatar] Katar
        [rwanda] Ruanda
        [saudi-arabia] Saudi-Arabien
        [seychelles] Seychellen
        [sierra-leone] Sierra Leone
        [singapore] Singapur
        [slovenia] Slowenien
        [south-africa] Südafrika
        [south-sudan] Südsudan
        [sri-lanka] Sri Lanka
        [suriname] Suriname
        [tanzania] Tansania
        [the-bahamas] Bahamas
        [the-gambia] Gambia
        [trinidad-and-tobago] Trinidad und Tobago
        [tunisia] Tunesien
        [turkiye] Türkei
        [uganda] Uganda
        [ukraine] Ukraine
        [united-states] Vereinigte Staaten
        [uruguay] Uruguay
        [venezuela] Venezuela
        [vietnam] Vietnam
        [zambia] Sambia
        [zimbabwe] Simbabwe
        [akashi-kaikyo-bridge] Akashi-Kaikyō-Brücke
        [arc-de-triomphe] Arc de Triomphe
        [aswan-high-dam] Assuan-Hochdamm
        [bibliotheca-alexandrina] Bibliotheca Alexandrina
        [bosphorus-bridge] Bosporus-Brücke
        [brasilia] Brasília
        [british-museum] British Museum
        [brooklyn-bridge] Brooklyn Bridge
        [burj-khalifa] Burj Khalifa
        [carnegie-hall] Carnegie Hall
        [channel-tunnel] Eurotunnel
        [chrysler-building] Chrysler Building
        [disneyland] Disneyland
        [eiffel-tower] Eiffelturm
        [empire-state-building] Empire State Building
        [forth-bridge] Forth Bridge
        [gateway-arch] Gateway Arch
        [golden-gate-bridge] Golden Gate Bridge
        [grand-canyon-national-park] Grand-Canyon-Nationalpark
        [grand-central-terminal] Grand Central Terminal
        [guggenheim-museum-new-york] Guggenheim-Museum, New York
        [hoover-dam] Hoover-Staudamm
        [la-scala] Mailänder Scala
        [lincoln-memorial] Lincoln Memorial
        [london-underground] Londoner U-Bahn
        [louvre] Louvre
        [metropolitan-museum-of-art] Metropolitan Museum of Art
        [millau-viaduct] Viadukt von Millau
        [mount-rushmore] Mount Rushmore
        [new-york-city-subway] New Yorker U-Bahn
        [palais-garnier] Opéra Garnier
        [panama-canal] Panamakanal
        [paris-metro] Pariser Métro
        [radio-city-music-hall] Radio City Music Hall
        [royal-albert-hall] Royal Albert Hall
        [statue-of-liberty] Freiheitsstatue
        [statue-of-unity] Statue der Einheit
        [suez-canal] Suezkanal
        [sydney-harbour-bridge] Sydney Harbour Bridge
        [sydney-opera-house] Opernhaus von Sydney
        [taipei-101] Taipei 101
        [the-shard] The Shard
        [tokyo-skytree] Tokyo Skytree
        [walt-disney-world] Walt Disney World
        [washington-monument] Washington Monument
        [yellowstone-national-park] Yellowstone-Nationalpark
        [yosemite-national-park] Yosemite-Nationalpark
        [african-union] Afrikanische Union
        [airbus-a380] Airbus A380
        [apollo-11] Apollo 11
        [apple-inc] Apple Inc.
        [apple-macintosh] Apple Macintosh
        [asean] ASEAN
        [barbie] Barbie
        [bbc] BBC
        [chandrayaan-1] Chandrayaan-1
        [cnn] CNN
        [concorde] Concorde
        [curiosity-rover] Rover Curiosity
        [doctor-who] Doctor Who
        [dolly-the-sheep] Schaf Dolly
        [donald-duck] Donald Duck
        [european-union] Europäische Union
        [eurovision-song-contest] Eurovision Song Contest
        [facebook] Facebook
        [fc-barcelona] FC Barcelona
        [fifa] FIFA
        [ford-motor-company] Ford Motor Company
        [game-boy] Game Boy
        [google] Google
        [hubble-space-telescope] Hubble-Weltraumteleskop
        [ibm-pc] IBM-PC
        [instagram] Instagram
        [international-olympic-committee] Internationales Olympisches Komitee
        [international-space-station] Internationale Raumstation
        [iphone] iPhone
        [mickey-mouse] Micky Maus
        [microsoft] Microsoft
        [minecraft] Minecraft
        [mtv] MTV
        [nintendo] Nintendo
        [on-the-origin-of-species] Über die Entstehung der Arten
        [playstation] PlayStation
        [pride-and-prejudice] Stolz und Vorurteil
        [real-madrid] Real Madrid
        [rms-titanic] RMS Titanic
        [sesame-street] Sesamstraße
        [shinkansen] Shinkansen
        [sony] Sony
        [sony-walkman] Sony Walkman
        [sputnik-1] Sputnik 1
        [star-trek] Star Trek
        [star-wars] Star Wars
        [super-mario-bros] Super Mario Bros.
        [the-hobbit] Der Hobbit
        [the-simpsons] Die Simpsons
        [the-walt-disney-company] Walt Disney Company
        [tour-de-france] Tour de France
        [unicef] UNICEF
        [united-nations] Vereinte Nationen
        [voyager-1] Voyager 1
        [wikipedia] Wikipedia
        [winnie-the-pooh] Pu der Bär
        [world-health-organization] Weltgesundheitsorganisation
        [wright-flyer] Wright Flyer
        [youtube] YouTube
       *[other] { $english }
    }

guessmaster-about =
    { $key ->
        [aamir-khan] indischer Schauspieler
        [abraham-lincoln] US-Präsident
        [ada-lovelace] englische Mathematikerin
        [adele] britische Sängerin
        [agatha-christie] englische Schriftstellerin
        [aishwarya-rai-bachchan] indische Schauspielerin
        [akira-kurosawa] japanischer Filmregisseur
        [alan-turing] englischer Mathematiker
        [albert-camus] französischer Schriftsteller
        [albert-einstein] Physiker, in Deutschland geboren
        [alexander-fleming] schottischer Entdecker des Penicillins
        [alexander-graham-bell] Telefonpionier, in Schottland geboren
        [alfred-hitchcock] englischer Filmregisseur
        [alfred-nobel] schwedischer Chemiker und Preisstifter
        [alice-munro] kanadische Schriftstellerin
        [amelia-earhart] amerikanische Fliegerin
        [amitabh-bachchan] indischer Schauspieler
        [amy-winehouse] britische Sängerin
        [andrea-bocelli] italienischer Tenor
        [andy-warhol] amerikanischer Pop-Art-Künstler
        [angela-merkel] deutsche Bundeskanzlerin
        [angelina-jolie] amerikanische Schauspielerin
        [antoine-de-saint-exupery] französischer Schriftsteller
        [antoni-gaudi] spanischer Architekt
        [antonin-dvorak] tschechischer Komponist
        [a-p-j-abdul-kalam] indischer Wissenschaftler und Präsident
        [aretha-franklin] amerikanische Sängerin
        [ariana-grande] amerikanische Sängerin
        [arnold-schwarzenegger] österreichisch-amerikanischer Schauspieler
        [a-r-rahman] indischer Komponist
        [arthur-conan-doyle] britischer Schriftsteller
        [astrid-lindgren] schwedische Kinderbuchautorin
        [audrey-hepburn] britische Schauspielerin
        [avril-lavigne] kanadische Sängerin
        [ayrton-senna] brasilianischer Rennfahrer
        [ban-ki-moon] südkoreanischer UN-Generalsekretär
        [barack-obama] US-Präsident
        [benazir-bhutto] pakistanische Premierministerin
        [beyonce] amerikanische Sängerin
        [bill-clinton] US-Präsident
        [bill-gates] Mitgründer von Microsoft
        [billie-eilish] amerikanische Sängerin
        [bjork] isländische Sängerin
        [bob-dylan] amerikanischer Sänger
        [bob-marley] jamaikanischer Reggaesänger
        [brad-pitt] amerikanischer Schauspieler
        [britney-spears] amerikanische Sängerin
        [bruce-lee] Kampfkünstler und Schauspieler
        [bruce-springsteen] amerikanischer Sänger
        [bruno-mars] amerikanischer Sänger
        [bryan-adams] kanadischer Sänger
        [buzz-aldrin] amerikanischer Astronaut
        [carl-friedrich-gauss] deutscher Mathematiker
        [carl-jung] Schweizer Psychiater
        [carlos-santana] mexikanisch-amerikanischer Gitarrist
        [carl-sagan] amerikanischer Astronom
        [cate-blanchett] australische Schauspielerin
        [celine-dion] kanadische Sängerin
        [charles-darwin] englischer Naturforscher
        [charles-de-gaulle] französischer Präsident
        [charles-dickens] englischer Schriftsteller
        [charlie-chaplin] englischer Komiker und Schauspieler
        [charlize-theron] Schauspielerin, in Südafrika geboren
        [charlotte-bronte] englische Schriftstellerin
        [chinua-achebe] nigerianischer Schriftsteller
        [chris-hemsworth] australischer Schauspieler
        [claude-debussy] französischer Komponist
        [claude-monet] französischer Maler
        [coco-chanel] französische Modeschöpferin
        [corazon-aquino] philippinische Präsidentin
        [cristiano-ronaldo] portugiesischer Fußballer
        [daniel-radcliffe] englischer Schauspieler
        [david-attenborough] englischer Naturfilmer
        [david-beckham] englischer Fußballer
        [david-bowie] englischer Musiker
        [denzel-washington] amerikanischer Schauspieler
        [desmond-tutu] südafrikanischer Erzbischof
        [diana-princess-of-wales] Mitglied des britischen Königshauses
        [didier-drogba] ivorischer Fußballer
        [diego-maradona] argentinischer Fußballer
        [dolly-parton] amerikanische Sängerin
        [donald-trump] US-Präsident
        [dua-lipa] britische Sängerin
        [dwayne-johnson] amerikanischer Schauspieler
        [edgar-allan-poe] amerikanischer Schriftsteller
        [edith-piaf] französische Sängerin
        [edmund-hillary] neuseeländischer Bergsteiger
        [ed-sheeran] britischer Sänger
        [edvard-munch] norwegischer Maler
        [edwin-hubble] amerikanischer Astronom
        [eleanor-roosevelt] First Lady der USA
        [elizabeth-ii] britische Königin
        [ella-fitzgerald] amerikanische Sängerin
        [ellen-johnson-sirleaf] liberianische Präsidentin
        [elton-john] englischer Musiker
        [elvis-presley] amerikanischer Sänger
        [emily-dickinson] amerikanische Dichterin
        [eminem] amerikanischer Rapper
        [emmanuel-macron] französischer Präsident
        [emma-watson] britische Schauspielerin
        [ennio-morricone] italienischer Komponist
        [enya] irische Sängerin
        [ernest-hemingway] amerikanischer Schriftsteller
        [ernest-rutherford] neuseeländischer Physiker
        [erwin-schrodinger] österreichischer Physiker
        [federico-fellini] italienischer Filmregisseur
        [florence-nightingale] Begründerin der modernen Krankenpflege
        [franklin-d-roosevelt] US-Präsident
        [frank-sinatra] amerikanischer Sänger
        [franz-kafka] Schriftsteller, in Prag geboren
        [franz-liszt] ungarischer Komponist
        [franz-schubert] österreichischer Komponist
        [freddie-mercury] britischer Sänger
        [frida-kahlo] mexikanische Malerin
        [friedrich-nietzsche] deutscher Philosoph
        [gabriela-mistral] chilenische Dichterin
        [gabriel-garcia-marquez] kolumbianischer Schriftsteller
        [gal-gadot] israelische Schauspielerin
        [garry-kasparov] russischer Schachspieler
        [george-lucas] amerikanischer Filmregisseur
        [george-orwell] englischer Schriftsteller
        [george-w-bush] US-Präsident
        [george-weah] liberianischer Fußballer und Präsident
        [giacomo-puccini] italienischer Komponist
        [gioachino-rossini] italienischer Opernkomponist
        [greta-thunberg] schwedische Klimaaktivistin
        [guglielmo-marconi] italienischer Funkpionier
        [gustav-klimt] österreichischer Maler
        [hans-christian-andersen] dänischer Märchendichter
        [haruki-murakami] japanischer Schriftsteller
        [hayao-miyazaki] japanischer Trickfilmer
        [helen-keller] amerikanische Autorin und Aktivistin
        [henri-matisse] französischer Maler
        [henry-ford] amerikanischer Autobauer
        [hugh-jackman] australischer Schauspieler
        [i-m-pei] chinesisch-amerikanischer Architekt
        [indira-gandhi] indische Premierministerin
        [ingrid-bergman] schwedische Schauspielerin
        [isabel-allende] chilenische Schriftstellerin
        [jacinda-ardern] neuseeländische Premierministerin
        [jackie-chan] Schauspieler aus Hongkong
        [jacques-cousteau] französischer Meeresforscher
        [james-joyce] irischer Schriftsteller
        [jane-austen] englische Schriftstellerin
        [jane-goodall] englische Primatenforscherin
        [jawaharlal-nehru] indischer Premierminister
        [jeff-bezos] Gründer von Amazon
        [jesse-owens] amerikanischer Sprinter
        [jet-li] chinesischer Kampfkunst-Schauspieler
        [jim-carrey] kanadischer Schauspieler
        [jimi-hendrix] amerikanischer Gitarrist
        [jimmy-carter] US-Präsident
        [j-k-rowling] englische Schriftstellerin
        [joe-biden] US-Präsident
        [johan-cruyff] niederländischer Fußballer
        [johannes-brahms] deutscher Komponist
        [john-f-kennedy] US-Präsident
        [john-lennon] englischer Musiker
        [joko-widodo] indonesischer Präsident
        [jorge-luis-borges] argentinischer Schriftsteller
        [jose-saramago] portugiesischer Schriftsteller
        [j-r-r-tolkien] englischer Schriftsteller
        [judi-dench] britische Schauspielerin
        [judy-garland] amerikanische Schauspielerin
        [jules-verne] französischer Schriftsteller
        [julia-roberts] amerikanische Schauspielerin
        [justin-bieber] kanadischer Sänger
        [justin-trudeau] kanadischer Premierminister
        [kaka] brasilianischer Fußballer
        [karl-marx] deutscher Philosoph
        [kate-winslet] britische Schauspielerin
        [keanu-reeves] kanadischer Schauspieler
        [kobe-bryant] amerikanischer Basketballspieler
        [kofi-annan] ghanaischer UN-Generalsekretär
        [kylian-mbappe] französischer Fußballer
        [kylie-minogue] australische Sängerin
        [lady-gaga] amerikanische Sängerin
        [lata-mangeshkar] indische Sängerin
        [lebron-james] amerikanischer Basketballspieler
        [lee-kuan-yew] Premierminister von Singapur
        [leonard-cohen] kanadischer Sänger
        [leonardo-dicaprio] amerikanischer Schauspieler
        [lewis-carroll] englischer Schriftsteller
        [lewis-hamilton] britischer Rennfahrer
        [linus-torvalds] finnischer Schöpfer von Linux
        [lionel-messi] argentinischer Fußballer
        [louis-braille] französischer Erfinder der Punktschrift
        [louis-pasteur] französischer Chemiker
        [luciano-pavarotti] italienischer Tenor
        [luis-suarez] uruguayischer Fußballer
        [luka-modric] kroatischer Fußballer
        [madonna] amerikanische Sängerin
        [magnus-carlsen] norwegischer Schachspieler
        [mahatma-gandhi] indischer Unabhängigkeitskämpfer
        [malala-yousafzai] pakistanische Bildungsaktivistin
        [manny-pacquiao] philippinischer Boxer
        [margaret-atwood] kanadische Schriftstellerin
        [margaret-thatcher] britische Premierministerin
        [maria-montessori] italienische Pädagogin
        [maria-sharapova] russische Tennisspielerin
        [marie-antoinette] französische Königin
        [marie-curie] polnisch-französische Physikerin, Chemikerin
        [marilyn-monroe] amerikanische Schauspielerin
        [mario-vargas-llosa] peruanischer Schriftsteller
        [mark-twain] amerikanischer Schriftsteller
        [mark-zuckerberg] Mitgründer von Facebook
        [marlene-dietrich] deutsch-amerikanische Schauspielerin
        [martin-luther-king-jr] amerikanischer Bürgerrechtler
        [martin-scorsese] amerikanischer Filmregisseur
        [mary-shelley] englische Schriftstellerin
        [max-planck] deutscher Physiker
        [max-verstappen] niederländischer Rennfahrer
        [maya-angelou] amerikanische Schriftstellerin
        [meryl-streep] amerikanische Schauspielerin
        [michael-faraday] englischer Physiker
        [michael-jackson] amerikanischer Sänger
        [michael-jordan] amerikanischer Basketballspieler
        [michael-phelps] amerikanischer Schwimmer
        [michael-schumacher] deutscher Rennfahrer
        [michelle-obama] First Lady der USA
        [michelle-yeoh] malaysische Schauspielerin
        [mick-jagger] englischer Musiker
        [mikhail-gorbachev] letzter sowjetischer Staatschef
        [miles-davis] amerikanischer Jazztrompeter
        [miriam-makeba] südafrikanische Sängerin
        [mohamed-salah] ägyptischer Fußballer
        [morgan-freeman] amerikanischer Schauspieler
        [mother-teresa] albanisch-indische katholische Ordensfrau
        [muhammad-ali] amerikanischer Boxer
        [muhammad-yunus] Ökonom aus Bangladesch
        [nadia-comaneci] rumänische Turnerin
        [naguib-mahfouz] ägyptischer Schriftsteller
        [naomi-osaka] japanische Tennisspielerin
        [napoleon] französischer Kaiser
        [naruhito] japanischer Kaiser
        [neil-armstrong] amerikanischer Astronaut
        [nelson-mandela] südafrikanischer Präsident
        [neymar] brasilianischer Fußballer
        [nicole-kidman] australische Schauspielerin
        [niels-bohr] dänischer Physiker
        [nikola-tesla] serbisch-amerikanischer Erfinder
        [novak-djokovic] serbischer Tennisspieler
        [omar-sharif] ägyptischer Schauspieler
        [oprah-winfrey] amerikanische Talkshow-Moderatorin
        [orhan-pamuk] türkischer Schriftsteller
        [oscar-niemeyer] brasilianischer Architekt
        [oscar-wilde] irischer Schriftsteller
        [pablo-neruda] chilenischer Dichter
        [pablo-picasso] spanischer Maler
        [paul-cezanne] französischer Maler
        [paul-mccartney] englischer Musiker
        [paulo-coelho] brasilianischer Schriftsteller
        [penelope-cruz] spanische Schauspielerin
        [pope-francis] argentinischer Papst
        [pope-john-paul-ii] polnischer Papst
        [priyanka-chopra] indische Schauspielerin
        [psy] südkoreanischer Sänger
        [queen-victoria] britische Königin
        [rabindranath-tagore] bengalischer Dichter
        [rafael-nadal] spanischer Tennisspieler
        [rene-magritte] belgischer Maler
        [richard-feynman] amerikanischer Physiker
        [rihanna] Sängerin aus Barbados
        [roald-amundsen] norwegischer Polarforscher
        [roald-dahl] britischer Schriftsteller
        [robert-de-niro] amerikanischer Schauspieler
        [robert-lewandowski] polnischer Fußballer
        [robin-williams] amerikanischer Schauspieler
        [roger-federer] Schweizer Tennisspieler
        [ronaldinho] brasilianischer Fußballer
        [ronald-reagan] US-Präsident
        [rosalind-franklin] englische Chemikerin
        [rosa-parks] amerikanische Bürgerrechtlerin
        [rowan-atkinson] englischer Komiker und Schauspieler
        [sachin-tendulkar] indischer Cricketspieler
        [salma-hayek] mexikanisch-amerikanische Schauspielerin
        [samuel-beckett] irischer Schriftsteller
        [samuel-eto-o] kamerunischer Fußballer
        [satyajit-ray] indischer Filmregisseur
        [scarlett-johansson] amerikanische Schauspielerin
        [sean-connery] schottischer Schauspieler
        [serena-williams] amerikanische Tennisspielerin
        [shah-rukh-khan] indischer Schauspieler
        [shakira] kolumbianische Sängerin
        [shigeru-miyamoto] japanischer Videospielentwickler
        [shirin-ebadi] iranische Menschenrechtsanwältin
        [sigmund-freud] österreichischer Begründer der Psychoanalyse
        [simon-bolivar] südamerikanischer Unabhängigkeitskämpfer
        [simone-biles] amerikanische Turnerin
        [simone-de-beauvoir] französische Schriftstellerin
        [son-heung-min] südkoreanischer Fußballer
        [sophia-loren] italienische Schauspielerin
        [srinivasa-ramanujan] indischer Mathematiker
        [stanley-kubrick] amerikanischer Filmregisseur
        [steffi-graf] deutsche Tennisspielerin
        [stephen-hawking] englischer Physiker
        [stephen-king] amerikanischer Schriftsteller
        [steve-jobs] Mitgründer von Apple
        [steven-spielberg] amerikanischer Filmregisseur
        [stevie-wonder] amerikanischer Sänger
        [taylor-swift] amerikanische Sängerin
        [theodore-roosevelt] US-Präsident
        [thomas-edison] amerikanischer Erfinder
        [tiger-woods] amerikanischer Golfspieler
        [tim-berners-lee] Erfinder des World Wide Web
        [tom-cruise] amerikanischer Schauspieler
        [tom-hanks] amerikanischer Schauspieler
        [toni-morrison] amerikanische Schriftstellerin
        [tu-youyou] chinesische Malariaforscherin
        [usain-bolt] jamaikanischer Sprinter
        [vaclav-havel] tschechischer Dramatiker und Präsident
        [valentina-tereshkova] sowjetische Kosmonautin
        [victor-hugo] französischer Schriftsteller
        [vincent-van-gogh] niederländischer Maler
        [virat-kohli] indischer Cricketspieler
        [virginia-woolf] englische Schriftstellerin
        [viswanathan-anand] indischer Schachspieler
        [walt-disney] amerikanischer Trickfilmer und Produzent
        [wangari-maathai] kenianische Umweltschützerin
        [wayne-gretzky] kanadischer Eishockeyspieler
        [whitney-houston] amerikanische Sängerin
        [winston-churchill] britischer Premierminister
        [wole-soyinka] nigerianischer Schriftsteller
        [wolfgang-amadeus-mozart] österreichischer Komponist
        [yao-ming] chinesischer Basketballspieler
        [yoko-ono] japanische Künstlerin und Musikerin
        [yuri-gagarin] sowjetischer Kosmonaut
        [zaha-hadid] irakisch-britische Architektin
        [zendaya] amerikanische Schauspielerin
        [zinedine-zidane] französischer Fußballer
        [zlatan-ibrahimovic] schwedischer Fußballer
        [algeria] Unabhängigkeit von Frankreich
        [angola] Unabhängigkeit von Portugal
        [argentina] Unabhängigkeit von Spanien erklärt
        [armenia] Unabhängigkeit von der UdSSR erklärt
        [barbados] Unabhängigkeit von Großbritannien
        [belize] Unabhängigkeit von Großbritannien
        [bolivia] Unabhängigkeit von Spanien erklärt
        [botswana] Unabhängigkeit von Großbritannien
        [brazil] Unabhängigkeit von Portugal erklärt
        [burkina-faso] Unabhängigkeit von Frankreich
        [cabo-verde] Unabhängigkeit von Portugal
        [cambodia] Unabhängigkeit von Frankreich
        [canada] Konföderation der Provinzen
        [chile] erste nationale Regierung gebildet
        [china] Volksrepublik ausgerufen
        [colombia] Unabhängigkeit von Spanien erklärt
        [costa-rica] Unabhängigkeit von Spanien erklärt
        [cote-d-ivoire] Unabhängigkeit von Frankreich
        [croatia] Unabhängigkeit von Jugoslawien erklärt
        [cyprus] Unabhängigkeit von Großbritannien
        [democratic-republic-of-the-congo] Unabhängigkeit von Belgien
        [dominican-republic] Unabhängigkeit von Haiti
        [egypt] Unabhängigkeit von Großbritannien
        [estonia] erste Unabhängigkeitserklärung
        [fiji] Unabhängigkeit von Großbritannien
        [finland] Unabhängigkeit von Russland erklärt
        [georgia] Unabhängigkeit von der UdSSR erklärt
        [germany] Deutsches Kaiserreich ausgerufen
        [ghana] Unabhängigkeit von Großbritannien
        [guatemala] Unabhängigkeit von Spanien erklärt
        [iceland] Souveränität unter der dänischen Krone
        [india] Unabhängigkeit von Großbritannien
        [indonesia] Unabhängigkeit von den Niederlanden erklärt
        [italy] Königreich Italien ausgerufen
        [jamaica] Unabhängigkeit von Großbritannien
        [kazakhstan] Unabhängigkeit von der UdSSR erklärt
        [kenya] Unabhängigkeit von Großbritannien
        [kuwait] Unabhängigkeit von Großbritannien
        [latvia] erste Unabhängigkeitserklärung
        [lebanon] Unabhängigkeit von Frankreich
        [liberia] Unabhängigkeit erklärt
        [lithuania] Unabhängigkeitsakte unterzeichnet
        [madagascar] Unabhängigkeit von Frankreich
        [malawi] Unabhängigkeit von Großbritannien
        [malaysia] Unabhängigkeit von Großbritannien
        [malta] Unabhängigkeit von Großbritannien
        [mauritius] Unabhängigkeit von Großbritannien
        [mexico] Aufruf zur Unabhängigkeit von Spanien
        [mozambique] Unabhängigkeit von Portugal
        [myanmar] Unabhängigkeit von Großbritannien
        [namibia] Unabhängigkeit von Südafrika
        [new-zealand] zum Dominion erhoben
        [nigeria] Unabhängigkeit von Großbritannien
        [norway] Union mit Schweden für aufgelöst erklärt
        [pakistan] Unabhängigkeit von britischer Herrschaft
        [panama] Unabhängigkeit von Kolumbien
        [papua-new-guinea] Unabhängigkeit von Australien
        [peru] Unabhängigkeit von Spanien erklärt
        [philippines] Unabhängigkeit von den USA
        [poland] wieder unabhängig nach den Teilungen
        [qatar] Unabhängigkeit von Großbritannien
        [rwanda] Unabhängigkeit von Belgien
        [saudi-arabia] Vereinigung zum Königreich
        [seychelles] Unabhängigkeit von Großbritannien
        [sierra-leone] Unabhängigkeit von Großbritannien
        [singapore] Trennung von Malaysia
        [slovenia] Unabhängigkeit von Jugoslawien erklärt
        [south-africa] Südafrikanische Union gegründet
        [south-sudan] Unabhängigkeit vom Sudan
        [sri-lanka] Unabhängigkeit von Großbritannien
        [suriname] Unabhängigkeit von den Niederlanden
        [tanzania] Vereinigung von Tanganjika und Sansibar
        [the-bahamas] Unabhängigkeit von Großbritannien
        [the-gambia] Unabhängigkeit von Großbritannien
        [trinidad-and-tobago] Unabhängigkeit von Großbritannien
        [tunisia] Unabhängigkeit von Frankreich
        [turkiye] Republik ausgerufen
        [uganda] Unabhängigkeit von Großbritannien
        [ukraine] Unabhängigkeit von der UdSSR erklärt
        [united-states] Unabhängigkeit von Großbritannien erklärt
        [uruguay] Unabhängigkeit von Brasilien erklärt
        [venezuela] Unabhängigkeit von Spanien erklärt
        [vietnam] Unabhängigkeit von Frankreich erklärt
        [zambia] Unabhängigkeit von Großbritannien
        [zimbabwe] Unabhängigkeit von Großbritannien
        [akashi-kaikyo-bridge] japanische Hängebrücke, Eröffnung
        [arc-de-triomphe] Pariser Triumphbogen, Einweihung
        [aswan-high-dam] Staudamm am Nil, Fertigstellung
        [bibliotheca-alexandrina] ägyptische Bibliothek, Eröffnung
        [bosphorus-bridge] Brücke in Istanbul, Fertigstellung
        [brasilia] Hauptstadt Brasiliens, Einweihung
        [british-museum] Londoner Museum, Öffnung fürs Publikum
        [brooklyn-bridge] New Yorker Brücke, Eröffnung
        [burj-khalifa] Wolkenkratzer in Dubai, Eröffnung
        [carnegie-hall] New Yorker Konzerthaus, Eröffnung
        [channel-tunnel] Bahntunnel England–Frankreich, Einweihung
        [chrysler-building] New Yorker Wolkenkratzer, Eröffnung
        [disneyland] Freizeitpark in Kalifornien, Einweihung
        [eiffel-tower] Pariser Turm, Einweihung
        [empire-state-building] New Yorker Wolkenkratzer, Eröffnung
        [forth-bridge] schottische Eisenbahnbrücke, Eröffnung
        [gateway-arch] Denkmal in St. Louis, Einweihung
        [golden-gate-bridge] Brücke in San Francisco, frei für Fußgänger
        [grand-canyon-national-park] US-Nationalpark, Gründung
        [grand-central-terminal] New Yorker Bahnhof, Eröffnung
        [guggenheim-museum-new-york] spiralförmiger Museumsbau, Eröffnung
        [hoover-dam] Staudamm am Colorado, Einweihung
        [la-scala] Opernhaus in Mailand, Eröffnung
        [lincoln-memorial] Denkmal in Washington, Einweihung
        [london-underground] erste Linie für Fahrgäste eröffnet
        [louvre] Pariser Museum, Eröffnung
        [metropolitan-museum-of-art] New Yorker Museum, Eröffnung
        [millau-viaduct] französische Brücke, Einweihung
        [mount-rushmore] Felsskulptur in den USA, Fertigstellung
        [new-york-city-subway] erste unterirdische Linie eröffnet
        [palais-garnier] Pariser Opernhaus, Einweihung
        [panama-canal] Kanal vom Atlantik zum Pazifik, Eröffnung
        [paris-metro] erste Linie eröffnet
        [radio-city-music-hall] New Yorker Theater, Eröffnung
        [royal-albert-hall] Londoner Konzerthaus, Eröffnung
        [statue-of-liberty] New Yorker Statue, Einweihung
        [statue-of-unity] indische Statue, Einweihung
        [suez-canal] ägyptischer Kanal, Eröffnung
        [sydney-harbour-bridge] australische Brücke, Eröffnung
        [sydney-opera-house] australisches Kulturzentrum, Eröffnung
        [taipei-101] Wolkenkratzer in Taipeh, Eröffnung
        [the-shard] Londoner Wolkenkratzer, Einweihung
        [tokyo-skytree] japanischer Turm, Eröffnung
        [walt-disney-world] Ferienanlage in Florida, Eröffnung
        [washington-monument] Obelisk in den USA, Einweihung
        [yellowstone-national-park] US-Nationalpark, Gründung
        [yosemite-national-park] US-Nationalpark, Gründung
        [african-union] Staatenbund, offizieller Start
        [airbus-a380] doppelstöckiges Verkehrsflugzeug, Erstflug
        [apollo-11] Mondmission, Start von der Erde
        [apple-inc] Computerfirma, Gründung
        [apple-macintosh] Verkaufsstart des ersten Modells
        [asean] südostasiatischer Verband, Gründung
        [barbie] Puppe, erste Vorstellung
        [bbc] britischer Sender, Gründung
        [chandrayaan-1] indische Mondsonde, Start
        [cnn] Nachrichtensender, Sendestart
        [concorde] Überschall-Verkehrsflugzeug, Erstflug
        [curiosity-rover] Marsrover, Start von der Erde
        [doctor-who] britische Fernsehserie, erste Folge
        [dolly-the-sheep] Klonschaf, Geburt
        [donald-duck] Zeichentrickfigur, offizielles Debüt
        [european-union] Vertrag von Maastricht tritt in Kraft
        [eurovision-song-contest] erster Wettbewerb
        [facebook] soziales Netzwerk, Start
        [fc-barcelona] katalanischer Fußballverein, Gründung
        [fifa] Weltfußballverband, Gründung
        [ford-motor-company] Autohersteller, Eintragung als Firma
        [game-boy] tragbare Konsole, Verkaufsstart in Japan
        [google] Suchmaschinenfirma, Gründung
        [hubble-space-telescope] Observatorium im Orbit, Start
        [ibm-pc] Personal Computer, Vorstellung
        [instagram] Foto-App, Start
        [international-olympic-committee] Sportorganisation, Gründung
        [international-space-station] Start des ersten Moduls
        [iphone] Verkaufsstart des ersten Modells
        [mickey-mouse] Premiere von „Steamboat Willie“
        [microsoft] Softwarefirma, Gründung
        [minecraft] Videospiel, Erscheinen der Vollversion
        [mtv] Musiksender, Sendestart
        [nintendo] japanische Spielefirma, Gründung
        [on-the-origin-of-species] Darwins Buch, Veröffentlichung
        [playstation] erste Konsole, Verkaufsstart in Japan
        [pride-and-prejudice] Roman von Jane Austen, Veröffentlichung
        [real-madrid] spanischer Fußballverein, Gründung
        [rms-titanic] Ozeandampfer, Stapellauf
        [sesame-street] Kinderserie, erste Folge des Originals
        [shinkansen] japanischer Schnellzug, Betriebsbeginn
        [sony] japanische Elektronikfirma, Gründung
        [sony-walkman] Kassettenspieler, Einführung
        [sputnik-1] erster künstlicher Satellit, Start
        [star-trek] Fernsehserie, US-Premiere
        [star-wars] erster Film, US-Kinostart
        [super-mario-bros] Videospiel, Verkaufsstart in Japan
        [the-hobbit] Roman von Tolkien, Veröffentlichung
        [the-simpsons] Zeichentrickserie, erste lange Folge
        [the-walt-disney-company] Unterhaltungskonzern, Gründung
        [tour-de-france] Start des ersten Rennens
        [unicef] UN-Kinderhilfswerk, Gründung
        [united-nations] Charta tritt in Kraft
        [voyager-1] Raumsonde, Start
        [wikipedia] Online-Enzyklopädie, Start
        [winnie-the-pooh] Kinderbuch, Veröffentlichung
        [world-health-organization] UN-Gesundheitsbehörde, Gründung
        [wright-flyer] Flugzeug, Erstflug
        [youtube] Videoportal, Gründung
       *[other] { $english }
    }
