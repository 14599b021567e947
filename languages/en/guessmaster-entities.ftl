## The built-in names. Each is found by its key: the English name in small letters without accents, with a hyphen
## between its words. Keep the keys and the last line of each list as they are.

# As it stands by itself on a card: without an article, unless that is part of the name. Keep a line that needs
# no change, and add one for any other key of the next list whose name your language spells otherwise.
guessmaster-name =
    { $key ->
        [carl-friedrich-gauss] Carl Friedrich Gauss
        [carl-jung] Carl Jung
        [celine-dion] Celine Dion
        [diana-princess-of-wales] Diana, Princess of Wales
        [elizabeth-ii] Elizabeth II
        [garry-kasparov] Garry Kasparov
        [jules-verne] Jules Verne
        [maria-sharapova] Maria Sharapova
        [marie-antoinette] Marie Antoinette
        [martin-luther-king-jr] Martin Luther King Jr.
        [mikhail-gorbachev] Mikhail Gorbachev
        [mother-teresa] Mother Teresa
        [muhammad-ali] Muhammad Ali
        [naguib-mahfouz] Naguib Mahfouz
        [napoleon] Napoleon
        [novak-djokovic] Novak Djokovic
        [pope-francis] Pope Francis
        [pope-john-paul-ii] Pope John Paul II
        [queen-victoria] Queen Victoria
        [valentina-tereshkova] Valentina Tereshkova
        [yuri-gagarin] Yuri Gagarin
        [algeria] Algeria
        [angola] Angola
        [argentina] Argentina
        [armenia] Armenia
        [barbados] Barbados
        [belize] Belize
        [bolivia] Bolivia
        [botswana] Botswana
        [brazil] Brazil
        [burkina-faso] Burkina Faso
        [cabo-verde] Cabo Verde
        [cambodia] Cambodia
        [canada] Canada
        [chile] Chile
        [china] China
        [colombia] Colombia
        [costa-rica] Costa Rica
        [cote-d-ivoire] Côte d'Ivoire
        [croatia] Croatia
        [cyprus] Cyprus
        [democratic-republic-of-the-congo] Democratic Republic of the Congo
        [dominican-republic] Dominican Republic
        [egypt] Egypt
        [estonia] Estonia
        [fiji] Fiji
        [finland] Finland
        [georgia] Georgia
        [germany] Germany
        [ghana] Ghana
        [guatemala] Guatemala
        [iceland] Iceland
        [india] India
        [indonesia] Indonesia
        [italy] Italy
        [jamaica] Jamaica
        [kazakhstan] Kazakhstan
        [kenya] Kenya
        [kuwait] Kuwait
        [latvia] Latvia
        [lebanon] Lebanon
        [liberia] Liberia
        [lithuania] Lithuania
        [madagascar] Madagascar
        [malawi] Malawi
        [malaysia] Malaysia
        [malta] Malta
        [mauritius] Mauritius
        [mexico] Mexico
        [mozambique] Mozambique
        [myanmar] Myanmar
        [namibia] Namibia
        [new-zealand] New Zealand
        [nigeria] Nigeria
        [norway] Norway
        [pakistan] Pakistan
        [panama] Panama
        [papua-new-guinea] Papua New Guinea
        [peru] Peru
        [philippines] Philippines
        [poland] Poland
        [qatar] Qatar
        [rwanda] Rwanda
        [saudi-arabia] Saudi Arabia
        [seychelles] Seychelles
        [sierra-leone] Sierra Leone
        [singapore] Singapore
        [slovenia] Slovenia
        [south-africa] South Africa
        [south-sudan] South Sudan
        [sri-lanka] Sri Lanka
        [suriname] Suriname
        [tanzania] Tanzania
        [the-bahamas] The Bahamas
        [the-gambia] The Gambia
        [trinidad-and-tobago] Trinidad and Tobago
        [tunisia] Tunisia
        [turkiye] Türkiye
        [uganda] Uganda
        [ukraine] Ukraine
        [united-states] United States
        [uruguay] Uruguay
        [venezuela] Venezuela
        [vietnam] Vietnam
        [zambia] Zambia
        [zimbabwe] Zimbabwe
        [akashi-kaikyo-bridge] Akashi Kaikyō Bridge
        [arc-de-triomphe] Arc de Triomphe
        [aswan-high-dam] Aswan High Dam
        [bibliotheca-alexandrina] Bibliotheca Alexandrina
        [bosphorus-bridge] Bosphorus Bridge
        [brasilia] Brasília
        [british-museum] British Museum
        [brooklyn-bridge] Brooklyn Bridge
        [burj-khalifa] Burj Khalifa
        [carnegie-hall] Carnegie Hall
        [channel-tunnel] Channel Tunnel
        [chrysler-building] Chrysler Building
        [disneyland] Disneyland
        [eiffel-tower] Eiffel Tower
        [empire-state-building] Empire State Building
        [forth-bridge] Forth Bridge
        [gateway-arch] Gateway Arch
        [golden-gate-bridge] Golden Gate Bridge
        [grand-canyon-national-park] Grand Canyon National Park
        [grand-central-terminal] Grand Central Terminal
        [guggenheim-museum-new-york] Guggenheim Museum, New York
        [hoover-dam] Hoover Dam
        [la-scala] La Scala
        [lincoln-memorial] Lincoln Memorial
        [london-underground] London Underground
        [louvre] Louvre
        [metropolitan-museum-of-art] Metropolitan Museum of Art
        [millau-viaduct] Millau Viaduct
        [mount-rushmore] Mount Rushmore
        [new-york-city-subway] New York City Subway
        [palais-garnier] Palais Garnier
        [panama-canal] Panama Canal
        [paris-metro] Paris Métro
        [radio-city-music-hall] Radio City Music Hall
        [royal-albert-hall] Royal Albert Hall
        [statue-of-liberty] Statue of Liberty
        [statue-of-unity] Statue of Unity
        [suez-canal] Suez Canal
        [sydney-harbour-bridge] Sydney Harbour Bridge
        [sydney-opera-house] Sydney Opera House
        [taipei-101] Taipei 101
        [the-shard] The Shard
        [tokyo-skytree] Tokyo Skytree
        [walt-disney-world] Walt Disney World
        [washington-monument] Washington Monument
        [yellowstone-national-park] Yellowstone National Park
        [yosemite-national-park] Yosemite National Park
        [african-union] African Union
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
        [curiosity-rover] Curiosity rover
        [doctor-who] Doctor Who
        [dolly-the-sheep] Dolly the sheep
        [donald-duck] Donald Duck
        [european-union] European Union
        [eurovision-song-contest] Eurovision Song Contest
        [facebook] Facebook
        [fc-barcelona] FC Barcelona
        [fifa] FIFA
        [ford-motor-company] Ford Motor Company
        [game-boy] Game Boy
        [google] Google
        [hubble-space-telescope] Hubble Space Telescope
        [ibm-pc] IBM PC
        [instagram] Instagram
        [international-olympic-committee] International Olympic Committee
        [international-space-station] International Space Station
        [iphone] iPhone
        [mickey-mouse] Mickey Mouse
        [microsoft] Microsoft
        [minecraft] Minecraft
        [mtv] MTV
        [nintendo] Nintendo
        [on-the-origin-of-species] On the Origin of Species
        [playstation] PlayStation
        [pride-and-prejudice] Pride and Prejudice
        [real-madrid] Real Madrid
        [rms-titanic] RMS Titanic
        [sesame-street] Sesame Street
        [shinkansen] Shinkansen
        [sony] Sony
        [sony-walkman] Sony Walkman
        [sputnik-1] Sputnik 1
        [star-trek] Star Trek
        [star-wars] Star Wars
        [super-mario-bros] Super Mario Bros.
        [the-hobbit] The Hobbit
        [the-simpsons] The Simpsons
        [the-walt-disney-company] The Walt Disney Company
        [tour-de-france] Tour de France
        [unicef] UNICEF
        [united-nations] United Nations
        [voyager-1] Voyager 1
        [wikipedia] Wikipedia
        [winnie-the-pooh] Winnie-the-Pooh
        [world-health-organization] World Health Organization
        [wright-flyer] Wright Flyer
        [youtube] YouTube
       *[other] { $english }
    }

# Under the name on its card, or in brackets after it; about 45 letters fit. For a person it says who that is, so mind
# the gender. For anything else it says which date is meant. It must never give a year away.
guessmaster-about =
    { $key ->
        [aamir-khan] Indian actor
        [abraham-lincoln] US president
        [ada-lovelace] English mathematician
        [adele] British singer
        [agatha-christie] English writer
        [aishwarya-rai-bachchan] Indian actress
        [akira-kurosawa] Japanese film director
        [alan-turing] English mathematician
        [albert-camus] French writer
        [albert-einstein] German-born physicist
        [alexander-fleming] Scottish discoverer of penicillin
        [alexander-graham-bell] Scottish-born telephone pioneer
        [alfred-hitchcock] English film director
        [alfred-nobel] Swedish chemist and prize founder
        [alice-munro] Canadian writer
        [amelia-earhart] American aviator
        [amitabh-bachchan] Indian actor
        [amy-winehouse] British singer
        [andrea-bocelli] Italian tenor
        [andy-warhol] American pop artist
        [angela-merkel] German chancellor
        [angelina-jolie] American actress
        [antoine-de-saint-exupery] French writer
        [antoni-gaudi] Spanish architect
        [antonin-dvorak] Czech composer
        [a-p-j-abdul-kalam] Indian scientist and president
        [aretha-franklin] American singer
        [ariana-grande] American singer
        [arnold-schwarzenegger] Austrian-American actor
        [a-r-rahman] Indian composer
        [arthur-conan-doyle] British writer
        [astrid-lindgren] Swedish children's writer
        [audrey-hepburn] British actress
        [avril-lavigne] Canadian singer
        [ayrton-senna] Brazilian racing driver
        [ban-ki-moon] South Korean UN secretary-general
        [barack-obama] US president
        [benazir-bhutto] Pakistani prime minister
        [beyonce] American singer
        [bill-clinton] US president
        [bill-gates] Co-founder of Microsoft
        [billie-eilish] American singer
        [bjork] Icelandic singer
        [bob-dylan] American singer
        [bob-marley] Jamaican reggae singer
        [brad-pitt] American actor
        [britney-spears] American singer
        [bruce-lee] Martial artist and actor
        [bruce-springsteen] American singer
        [bruno-mars] American singer
        [bryan-adams] Canadian singer
        [buzz-aldrin] American astronaut
        [carl-friedrich-gauss] German mathematician
        [carl-jung] Swiss psychiatrist
        [carlos-santana] Mexican-American guitarist
        [carl-sagan] American astronomer
        [cate-blanchett] Australian actress
        [celine-dion] Canadian singer
        [charles-darwin] English naturalist
        [charles-de-gaulle] French president
        [charles-dickens] English writer
        [charlie-chaplin] English comic actor
        [charlize-theron] South African-born actress
        [charlotte-bronte] English writer
        [chinua-achebe] Nigerian writer
        [chris-hemsworth] Australian actor
        [claude-debussy] French composer
        [claude-monet] French painter
        [coco-chanel] French fashion designer
        [corazon-aquino] Philippine president
        [cristiano-ronaldo] Portuguese footballer
        [daniel-radcliffe] English actor
        [david-attenborough] English natural history broadcaster
        [david-beckham] English footballer
        [david-bowie] English musician
        [denzel-washington] American actor
        [desmond-tutu] South African archbishop
        [diana-princess-of-wales] British royal
        [didier-drogba] Ivorian footballer
        [diego-maradona] Argentine footballer
        [dolly-parton] American singer
        [donald-trump] US president
        [dua-lipa] British singer
        [dwayne-johnson] American actor
        [edgar-allan-poe] American writer
        [edith-piaf] French singer
        [edmund-hillary] New Zealand mountaineer
        [ed-sheeran] British singer
        [edvard-munch] Norwegian painter
        [edwin-hubble] American astronomer
        [eleanor-roosevelt] US first lady
        [elizabeth-ii] British queen
        [ella-fitzgerald] American singer
        [ellen-johnson-sirleaf] Liberian president
        [elton-john] English musician
        [elvis-presley] American singer
        [emily-dickinson] American poet
        [eminem] American rapper
        [emmanuel-macron] French president
        [emma-watson] British actress
        [ennio-morricone] Italian composer
        [enya] Irish singer
        [ernest-hemingway] American writer
        [ernest-rutherford] New Zealand physicist
        [erwin-schrodinger] Austrian physicist
        [federico-fellini] Italian film director
        [florence-nightingale] Founder of modern nursing
        [franklin-d-roosevelt] US president
        [frank-sinatra] American singer
        [franz-kafka] Prague-born writer
        [franz-liszt] Hungarian composer
        [franz-schubert] Austrian composer
        [freddie-mercury] British singer
        [frida-kahlo] Mexican painter
        [friedrich-nietzsche] German philosopher
        [gabriela-mistral] Chilean poet
        [gabriel-garcia-marquez] Colombian writer
        [gal-gadot] Israeli actress
        [garry-kasparov] Russian chess player
        [george-lucas] American film director
        [george-orwell] English writer
        [george-w-bush] US president
        [george-weah] Liberian footballer and president
        [giacomo-puccini] Italian composer
        [gioachino-rossini] Italian opera composer
        [greta-thunberg] Swedish climate activist
        [guglielmo-marconi] Italian radio pioneer
        [gustav-klimt] Austrian painter
        [hans-christian-andersen] Danish fairy-tale writer
        [haruki-murakami] Japanese writer
        [hayao-miyazaki] Japanese animator
        [helen-keller] American author and campaigner
        [henri-matisse] French painter
        [henry-ford] American car maker
        [hugh-jackman] Australian actor
        [i-m-pei] Chinese-American architect
        [indira-gandhi] Indian prime minister
        [ingrid-bergman] Swedish actress
        [isabel-allende] Chilean writer
        [jacinda-ardern] New Zealand prime minister
        [jackie-chan] Hong Kong actor
        [jacques-cousteau] French ocean explorer
        [james-joyce] Irish writer
        [jane-austen] English writer
        [jane-goodall] English primatologist
        [jawaharlal-nehru] Indian prime minister
        [jeff-bezos] Founder of Amazon
        [jesse-owens] American sprinter
        [jet-li] Chinese martial arts actor
        [jim-carrey] Canadian actor
        [jimi-hendrix] American guitarist
        [jimmy-carter] US president
        [j-k-rowling] English writer
        [joe-biden] US president
        [johan-cruyff] Dutch footballer
        [johannes-brahms] German composer
        [john-f-kennedy] US president
        [john-lennon] English musician
        [joko-widodo] Indonesian president
        [jorge-luis-borges] Argentine writer
        [jose-saramago] Portuguese writer
        [j-r-r-tolkien] English writer
        [judi-dench] British actress
        [judy-garland] American actress
        [jules-verne] French writer
        [julia-roberts] American actress
        [justin-bieber] Canadian singer
        [justin-trudeau] Canadian prime minister
        [kaka] Brazilian footballer
        [karl-marx] German philosopher
        [kate-winslet] British actress
        [keanu-reeves] Canadian actor
        [kobe-bryant] American basketball player
        [kofi-annan] Ghanaian UN secretary-general
        [kylian-mbappe] French footballer
        [kylie-minogue] Australian singer
        [lady-gaga] American singer
        [lata-mangeshkar] Indian singer
        [lebron-james] American basketball player
        [lee-kuan-yew] Singaporean prime minister
        [leonard-cohen] Canadian singer
        [leonardo-dicaprio] American actor
        [lewis-carroll] English writer
        [lewis-hamilton] British racing driver
        [linus-torvalds] Finnish creator of Linux
        [lionel-messi] Argentine footballer
        [louis-braille] French inventor of raised-dot writing
        [louis-pasteur] French chemist
        [luciano-pavarotti] Italian tenor
        [luis-suarez] Uruguayan footballer
        [luka-modric] Croatian footballer
        [madonna] American singer
        [magnus-carlsen] Norwegian chess player
        [mahatma-gandhi] Indian independence leader
        [malala-yousafzai] Pakistani education activist
        [manny-pacquiao] Filipino boxer
        [margaret-atwood] Canadian writer
        [margaret-thatcher] British prime minister
        [maria-montessori] Italian educator
        [maria-sharapova] Russian tennis player
        [marie-antoinette] French queen
        [marie-curie] Polish-French physicist and chemist
        [marilyn-monroe] American actress
        [mario-vargas-llosa] Peruvian writer
        [mark-twain] American writer
        [mark-zuckerberg] Co-founder of Facebook
        [marlene-dietrich] German-American actress
        [martin-luther-king-jr] American civil rights leader
        [martin-scorsese] American film director
        [mary-shelley] English writer
        [max-planck] German physicist
        [max-verstappen] Dutch racing driver
        [maya-angelou] American writer
        [meryl-streep] American actress
        [michael-faraday] English physicist
        [michael-jackson] American singer
        [michael-jordan] American basketball player
        [michael-phelps] American swimmer
        [michael-schumacher] German racing driver
        [michelle-obama] US first lady
        [michelle-yeoh] Malaysian actress
        [mick-jagger] English musician
        [mikhail-gorbachev] Last Soviet leader
        [miles-davis] American jazz trumpeter
        [miriam-makeba] South African singer
        [mohamed-salah] Egyptian footballer
        [morgan-freeman] American actor
        [mother-teresa] Albanian-Indian Catholic nun
        [muhammad-ali] American boxer
        [muhammad-yunus] Bangladeshi economist
        [nadia-comaneci] Romanian gymnast
        [naguib-mahfouz] Egyptian writer
        [naomi-osaka] Japanese tennis player
        [napoleon] French emperor
        [naruhito] Japanese emperor
        [neil-armstrong] American astronaut
        [nelson-mandela] South African president
        [neymar] Brazilian footballer
        [nicole-kidman] Australian actress
        [niels-bohr] Danish physicist
        [nikola-tesla] Serbian-American inventor
        [novak-djokovic] Serbian tennis player
        [omar-sharif] Egyptian actor
        [oprah-winfrey] American talk show host
        [orhan-pamuk] Turkish writer
        [oscar-niemeyer] Brazilian architect
        [oscar-wilde] Irish writer
        [pablo-neruda] Chilean poet
        [pablo-picasso] Spanish painter
        [paul-cezanne] French painter
        [paul-mccartney] English musician
        [paulo-coelho] Brazilian writer
        [penelope-cruz] Spanish actress
        [pope-francis] Argentine pope
        [pope-john-paul-ii] Polish pope
        [priyanka-chopra] Indian actress
        [psy] South Korean singer
        [queen-victoria] British queen
        [rabindranath-tagore] Bengali poet
        [rafael-nadal] Spanish tennis player
        [rene-magritte] Belgian painter
        [richard-feynman] American physicist
        [rihanna] Barbadian singer
        [roald-amundsen] Norwegian polar explorer
        [roald-dahl] British writer
        [robert-de-niro] American actor
        [robert-lewandowski] Polish footballer
        [robin-williams] American actor
        [roger-federer] Swiss tennis player
        [ronaldinho] Brazilian footballer
        [ronald-reagan] US president
        [rosalind-franklin] English chemist
        [rosa-parks] American civil rights leader
        [rowan-atkinson] English comic actor
        [sachin-tendulkar] Indian cricketer
        [salma-hayek] Mexican-American actress
        [samuel-beckett] Irish writer
        [samuel-eto-o] Cameroonian footballer
        [satyajit-ray] Indian film director
        [scarlett-johansson] American actress
        [sean-connery] Scottish actor
        [serena-williams] American tennis player
        [shah-rukh-khan] Indian actor
        [shakira] Colombian singer
        [shigeru-miyamoto] Japanese video game designer
        [shirin-ebadi] Iranian human rights lawyer
        [sigmund-freud] Austrian founder of psychoanalysis
        [simon-bolivar] South American independence leader
        [simone-biles] American gymnast
        [simone-de-beauvoir] French writer
        [son-heung-min] South Korean footballer
        [sophia-loren] Italian actress
        [srinivasa-ramanujan] Indian mathematician
        [stanley-kubrick] American film director
        [steffi-graf] German tennis player
        [stephen-hawking] English physicist
        [stephen-king] American writer
        [steve-jobs] Co-founder of Apple
        [steven-spielberg] American film director
        [stevie-wonder] American singer
        [taylor-swift] American singer
        [theodore-roosevelt] US president
        [thomas-edison] American inventor
        [tiger-woods] American golfer
        [tim-berners-lee] Inventor of the World Wide Web
        [tom-cruise] American actor
        [tom-hanks] American actor
        [toni-morrison] American writer
        [tu-youyou] Chinese malaria researcher
        [usain-bolt] Jamaican sprinter
        [vaclav-havel] Czech playwright and president
        [valentina-tereshkova] Soviet cosmonaut
        [victor-hugo] French writer
        [vincent-van-gogh] Dutch painter
        [virat-kohli] Indian cricketer
        [virginia-woolf] English writer
        [viswanathan-anand] Indian chess player
        [walt-disney] American animator and producer
        [wangari-maathai] Kenyan environmentalist
        [wayne-gretzky] Canadian ice hockey player
        [whitney-houston] American singer
        [winston-churchill] British prime minister
        [wole-soyinka] Nigerian writer
        [wolfgang-amadeus-mozart] Austrian composer
        [yao-ming] Chinese basketball player
        [yoko-ono] Japanese artist and musician
        [yuri-gagarin] Soviet cosmonaut
        [zaha-hadid] Iraqi-British architect
        [zendaya] American actress
        [zinedine-zidane] French footballer
        [zlatan-ibrahimovic] Swedish footballer
        [algeria] independence from France
        [angola] independence from Portugal
        [argentina] independence declared from Spain
        [armenia] independence declared from the USSR
        [barbados] independence from the UK
        [belize] independence from the UK
        [bolivia] independence declared from Spain
        [botswana] independence from the UK
        [brazil] independence declared from Portugal
        [burkina-faso] independence from France
        [cabo-verde] independence from Portugal
        [cambodia] independence from France
        [canada] Confederation of the provinces
        [chile] first national government formed
        [china] People's Republic proclaimed
        [colombia] independence declared from Spain
        [costa-rica] independence declared from Spain
        [cote-d-ivoire] independence from France
        [croatia] independence declared from Yugoslavia
        [cyprus] independence from the UK
        [democratic-republic-of-the-congo] independence from Belgium
        [dominican-republic] independence from Haiti
        [egypt] independence from the UK
        [estonia] first declaration of independence
        [fiji] independence from the UK
        [finland] independence declared from Russia
        [georgia] independence declared from the USSR
        [germany] German Empire proclaimed
        [ghana] independence from the UK
        [guatemala] independence declared from Spain
        [iceland] sovereignty under the Danish crown
        [india] independence from the UK
        [indonesia] independence declared from the Netherlands
        [italy] Kingdom of Italy proclaimed
        [jamaica] independence from the UK
        [kazakhstan] independence declared from the USSR
        [kenya] independence from the UK
        [kuwait] independence from the UK
        [latvia] first declaration of independence
        [lebanon] independence from France
        [liberia] independence declared
        [lithuania] Act of Independence signed
        [madagascar] independence from France
        [malawi] independence from the UK
        [malaysia] independence from the UK
        [malta] independence from the UK
        [mauritius] independence from the UK
        [mexico] call for independence from Spain
        [mozambique] independence from Portugal
        [myanmar] independence from the UK
        [namibia] independence from South Africa
        [new-zealand] became a dominion
        [nigeria] independence from the UK
        [norway] union with Sweden declared dissolved
        [pakistan] independence from British rule
        [panama] independence from Colombia
        [papua-new-guinea] independence from Australia
        [peru] independence declared from Spain
        [philippines] independence from the United States
        [poland] independence regained after the partitions
        [qatar] independence from the UK
        [rwanda] independence from Belgium
        [saudi-arabia] kingdom unified
        [seychelles] independence from the UK
        [sierra-leone] independence from the UK
        [singapore] separation from Malaysia
        [slovenia] independence declared from Yugoslavia
        [south-africa] Union of South Africa formed
        [south-sudan] independence from Sudan
        [sri-lanka] independence from the UK
        [suriname] independence from the Netherlands
        [tanzania] union of Tanganyika and Zanzibar
        [the-bahamas] independence from the UK
        [the-gambia] independence from the UK
        [trinidad-and-tobago] independence from the UK
        [tunisia] independence from France
        [turkiye] republic proclaimed
        [uganda] independence from the UK
        [ukraine] independence declared from the USSR
        [united-states] independence declared from Britain
        [uruguay] independence declared from Brazil
        [venezuela] independence declared from Spain
        [vietnam] independence declared from France
        [zambia] independence from the UK
        [zimbabwe] independence from the UK
        [akashi-kaikyo-bridge] Japanese suspension bridge, opened
        [arc-de-triomphe] Paris arch, inaugurated
        [aswan-high-dam] Nile dam, completed
        [bibliotheca-alexandrina] Egyptian library, opened
        [bosphorus-bridge] Istanbul bridge, completed
        [brasilia] capital of Brazil, inaugurated
        [british-museum] London museum, opened to the public
        [brooklyn-bridge] New York bridge, opened
        [burj-khalifa] Dubai skyscraper, opened
        [carnegie-hall] New York concert hall, opened
        [channel-tunnel] England-France rail tunnel, inaugurated
        [chrysler-building] New York skyscraper, opened
        [disneyland] California theme park, dedicated
        [eiffel-tower] Paris tower, inaugurated
        [empire-state-building] New York skyscraper, opened
        [forth-bridge] Scottish railway bridge, opened
        [gateway-arch] St. Louis monument, dedicated
        [golden-gate-bridge] San Francisco bridge, opened to walkers
        [grand-canyon-national-park] US national park, established
        [grand-central-terminal] New York station, opened
        [guggenheim-museum-new-york] spiral museum building, opened
        [hoover-dam] Colorado River dam, dedicated
        [la-scala] Milan opera house, opened
        [lincoln-memorial] Washington memorial, dedicated
        [london-underground] first line opened to passengers
        [louvre] Paris museum, opened
        [metropolitan-museum-of-art] New York museum, opened
        [millau-viaduct] French bridge, inaugurated
        [mount-rushmore] US mountain carving, completed
        [new-york-city-subway] first underground line opened
        [palais-garnier] Paris opera house, inaugurated
        [panama-canal] Atlantic-Pacific canal, opened
        [paris-metro] first line opened
        [radio-city-music-hall] New York theatre, opened
        [royal-albert-hall] London concert hall, opened
        [statue-of-liberty] New York statue, dedicated
        [statue-of-unity] Indian statue, inaugurated
        [suez-canal] Egyptian canal, opened
        [sydney-harbour-bridge] Australian bridge, opened
        [sydney-opera-house] Australian arts centre, opened
        [taipei-101] Taipei skyscraper, opened
        [the-shard] London skyscraper, inaugurated
        [tokyo-skytree] Japanese tower, opened
        [walt-disney-world] Florida resort, opened
        [washington-monument] US obelisk, dedicated
        [yellowstone-national-park] US national park, established
        [yosemite-national-park] US national park, established
        [african-union] continental union, launched
        [airbus-a380] double-deck airliner, first flight
        [apollo-11] Moon mission, launched from Earth
        [apple-inc] computer company, founded
        [apple-macintosh] first model went on sale
        [asean] Southeast Asian association, founded
        [barbie] doll, first shown
        [bbc] British broadcaster, founded
        [chandrayaan-1] Indian Moon probe, launched
        [cnn] news channel, first broadcast
        [concorde] supersonic airliner, first flight
        [curiosity-rover] Mars rover, launched from Earth
        [doctor-who] British TV series, first episode
        [dolly-the-sheep] cloned sheep, born
        [donald-duck] cartoon character, official debut
        [european-union] Maastricht Treaty came into force
        [eurovision-song-contest] first contest held
        [facebook] social network, launched
        [fc-barcelona] Catalan football club, founded
        [fifa] world football body, founded
        [ford-motor-company] car maker, incorporated
        [game-boy] handheld console, released in Japan
        [google] search company, founded
        [hubble-space-telescope] orbiting observatory, launched
        [ibm-pc] personal computer, introduced
        [instagram] photo app, launched
        [international-olympic-committee] sports body, founded
        [international-space-station] first module launched
        [iphone] first model went on sale
        [mickey-mouse] Steamboat Willie released
        [microsoft] software company, founded
        [minecraft] video game, full release
        [mtv] music channel, first broadcast
        [nintendo] Japanese games company, founded
        [on-the-origin-of-species] Darwin's book, published
        [playstation] first console, released in Japan
        [pride-and-prejudice] Jane Austen novel, published
        [real-madrid] Spanish football club, founded
        [rms-titanic] ocean liner, hull launched
        [sesame-street] children's TV series, first episode
        [shinkansen] Japanese bullet train, service began
        [sony] Japanese electronics company, founded
        [sony-walkman] cassette player, introduced
        [sputnik-1] first artificial satellite, launched
        [star-trek] TV series, US premiere
        [star-wars] first film, US release
        [super-mario-bros] video game, released in Japan
        [the-hobbit] Tolkien novel, published
        [the-simpsons] cartoon series, first full episode
        [the-walt-disney-company] entertainment company, founded
        [tour-de-france] first race began
        [unicef] UN children's fund, established
        [united-nations] charter came into force
        [voyager-1] space probe, launched
        [wikipedia] online encyclopedia, launched
        [winnie-the-pooh] children's book, published
        [world-health-organization] UN health agency, established
        [wright-flyer] aeroplane, first flight
        [youtube] video site, founded
       *[other] { $english }
    }
