leadline:format:
  string: '2'
leadline:{_unrouted}:counters:
  hash:
    dead_letters:missing_field: '1'
leadline:{_unrouted}:gate:
  hash:
    offset:45c52299877b4ffe8d50af33fac3731a/0: '34'
    offset:634574c5417a4ce784a754ba3a93e23b/0: '110'
leadline:{mail}:archive:
  hash:
    26888fab592ce857e30f87d86e8d519b76db9260: '{"key":"26888fab592ce857e30f87d86e8d519b76db9260","record":["p27",1798516364.731,0,0.27,[],"7",{"length":6},{"text":"t27"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,0,3.243978735222829],"target":1,"labelled_at":null,"screened":null}'
    4dcd3f187d11b1409ef29b679772c19b76dc7cc0: '{"key":"4dcd3f187d11b1409ef29b679772c19b76dc7cc0","record":["p109",1798516365.772,0,0.09,[],"7",{"length":4},{"text":"t109"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"skipped","annotations":[[null,1798516368.817,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[2,1,3.5045205206101655],"target":1,"labelled_at":null,"screened":null}'
    6f5e903f662cc94fa026bf5a3444119b76db9260: '{"key":"6f5e903f662cc94fa026bf5a3444119b76db9260","record":["p81",1798516364.731,1,0.18999999999999995,[],"7",{"length":4},{"text":"t81"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"screened":null}'
    c96e2cf9f61b1a637279fba7e6c8719b76db9260: '{"key":"c96e2cf9f61b1a637279fba7e6c8719b76db9260","record":["p72",1798516364.731,1,0.28,[],"7",{"length":2},{"text":"t72"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,2,3.257050478008966],"target":1,"labelled_at":null,"screened":null}'
    e43806f1b0d9f8f5a1d610c11c59919b76db9260: '{"key":"e43806f1b0d9f8f5a1d610c11c59919b76db9260","record":["p9",1798516364.731,0,0.09,[],"7",{"length":2},{"text":"t9"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,1,3.809777206657521],"target":1,"labelled_at":null,"screened":null}'
leadline:{mail}:archive:expiries:
  zset:
    26888fab592ce857e30f87d86e8d519b76db9260: 1775001660.0
    4dcd3f187d11b1409ef29b679772c19b76dc7cc0: 1775001720.0
    6f5e903f662cc94fa026bf5a3444119b76db9260: 1775001660.0
    c96e2cf9f61b1a637279fba7e6c8719b76db9260: 1775001660.0
    e43806f1b0d9f8f5a1d610c11c59919b76db9260: 1775001660.0
leadline:{mail}:backlog:
  hash:
    1fdbea77243c5d1b822b234ef080c: '["p263",1798516366.614,1,0.37,[],"7",{"length":4},{"text":"t263"},false]'
    4039a1cb6ad01e919e58f2a5064c9: '["p172",1798516365.772,1,0.28,[],"7",{"length":4},{"text":"t172"},false]'
    4161dc9b2935a7c1805d6bb2651c9: '["p581",1798516372.523,1,0.18999999999999995,[],"7",{"length":0},{"text":"t581"},false]'
    45f20b7fe519e62be0714b5a02673: '["p672",1798516378.274,1,0.28,[],"7",{"length":0},{"text":"t672"},false]'
leadline:{mail}:bodies:
  hash:
    11c6b4c14e051b67beccc02a13911: '["p818",1798516380.589,0,0.18,[],"7",{"length":6},{"text":"t818"},false]'
    211c63e7f9b81a21b560220f1fb1c: '["p881",1798516380.589,1,0.18999999999999995,[],"7",{"length":6},{"text":"t881"},false]'
    786167795af2284c1be1263f38898: '["p845",1798516380.589,0,0.45,[],"7",{"length":5},{"text":"t845"},false]'
    7bb4355663e6daf297ba5ed08dcee: '["p800",1798516380.589,0,0.0,[],"7",{"length":2},{"text":"t800"},false]'
    8a3440b0fabf6e7a4b5d978e361ef: '["p836",1798516380.589,0,0.36,[],"7",{"length":3},{"text":"t836"},false]'
    92083feac9f3fc49d4bf4b7a25c86: '["p872",1798516380.589,1,0.28,[],"7",{"length":4},{"text":"t872"},false]'
    a6d598f537aae52b8adc29358f1dc: '["p854",1798516380.589,1,0.45999999999999996,[],"7",{"length":0},{"text":"t854"},false]'
    c8d96363e078388a843afd26d1cac: '["p863",1798516380.589,1,0.37,[],"7",{"length":2},{"text":"t863"},false]'
    dd3ba448e3574e59fc19f3a09afe6: '["p827",1798516380.589,0,0.27,[],"7",{"length":1},{"text":"t827"},false]'
leadline:{mail}:cohort_labels:
  hash:
    '1': '{"8e1fb1de4a5a009ee4b211be8fa06":[["8e1fb1de4a5a009ee4b211be8fa06",0,1798516365.772,1,"7",{"length":"2"},"8e1fb1de4a5a009ee4b2b94960b4d"],1,2.9076930737503237],"d72a1d870f3d7668f5712c839f652":[["d72a1d870f3d7668f5712c839f652",0,1798516365.772,0,"7",{"length":"6"},"d72a1d870f3d7668f5717c1413bb0"],0,3.1293053072371695],"228eec2ec76b7a56acb08707ce0df":[["228eec2ec76b7a56acb08707ce0df",0,1798516366.614,1,"7",{"length":"6"},"228eec2ec76b7a56acb00feb4f3f1"],1,3.258323248316191],"7531b8b2166c29770d77146389d7c":[["7531b8b2166c29770d77146389d7c",0,1798516367.711,1,"7",{"length":"6"},"7531b8b2166c29770d77194abc29a"],1,2.962483569363815],"bf09d365b1ee87eaf0806fe571e11":[["bf09d365b1ee87eaf0806fe571e11",0,1798516366.614,1,"7",{"length":"1"},"bf09d365b1ee87eaf080e6592942e"],1,null],"b9613dc588149c05b62f45907ffa4":[["b9613dc588149c05b62f45907ffa4",0,1798516367.71,0,"7",{"length":"6"},"b9613dc588149c05b62faa226fa24"],0,5.276573589762025],"26403261b852c662d549e8b2686b6":[["26403261b852c662d549e8b2686b6",0,1798516366.614,0,"7",{"length":"0"},"26403261b852c662d549c87b6ab17"],0,3.1496799207322264],"8f07e5d34154dc62db956d6c57673":[["8f07e5d34154dc62db956d6c57673",0,1798516366.614,0,"7",{"length":"6"},"8f07e5d34154dc62db95afbca833a"],0,3.7352860805495247],"178bc3b1c51ee299721e392f5e408":[["178bc3b1c51ee299721e392f5e408",0,1798516367.711,1,"7",{"length":"3"},"178bc3b1c51ee299721e60dac882c"],1,null],"bded3feddf1f6cf550b90d97b2dbb":[["bded3feddf1f6cf550b90d97b2dbb",0,1798516367.71,0,"7",{"length":"1"},"bded3feddf1f6cf550b95458b6868"],0,3.5294497522170163],"5706d1c7d41aabc0d159bb1cd190c":[["5706d1c7d41aabc0d159bb1cd190c",0,1798516365.772,1,"7",{"length":"6"},"5706d1c7d41aabc0d15959aa2eae7"],1,null],"c6eca14bcf40c1e25aa7d3a56f833":[["c6eca14bcf40c1e25aa7d3a56f833",0,1798516370.115,1,"7",{"length":"5"},"c6eca14bcf40c1e25aa7befed37c0"],1,4.092867803511498],"813e5bfce914b5e5565e1c9fe8878":[["813e5bfce914b5e5565e1c9fe8878",0,1798516370.115,1,"7",{"length":"3"},"813e5bfce914b5e5565e50444f44c"],1,null],"462ce2349b1847e2162da68426997":[["462ce2349b1847e2162da68426997",0,1798516370.115,0,"7",{"length":"2"},"462ce2349b1847e2162d663e0c780"],0,3.056529600539812],"ee150abbe0f09d7a587c90fb8e041":[["ee150abbe0f09d7a587c90fb8e041",0,1798516372.523,0,"7",{"length":"6"},"ee150abbe0f09d7a587ce80cc36d7"],0,2.703060583058483],"26c927292d1c975bf2a108ce14895":[["26c927292d1c975bf2a108ce14895",0,1798516372.523,1,"7",{"length":"5"},"26c927292d1c975bf2a1afa868006"],0,null],"1a03c5cc5322590aafda060535e33":[["1a03c5cc5322590aafda060535e33",0,1798516372.523,0,"7",{"length":"5"},"1a03c5cc5322590aafda983e9b9fb"],0,3.8528026566162716]}'
leadline:{mail}:cohort_labels:expiries:
  zset:
    '1': 1801108560.0
leadline:{mail}:cohort_rows:
  hash:
    1/0: '[["c96e2cf9f61b1a637279fba7e6c87",7418197369718,1798516364.731,1,"7",{"length":"2"},"c96e2cf9f61b1a637279aa9b94ca0"],["ee150abbe0f09d7a587c90fb8e041",6207149952245,1798516372.523,0,"7",{"length":"6"},"ee150abbe0f09d7a587ce80cc36d7"],["f1d86ca7714c7610af032a5d0a686",22033999135585,1798516378.274,1,"7",{"length":"3"},"f1d86ca7714c7610af0395909ca8a"]]'
leadline:{mail}:cohort_rows:expiries:
  zset:
    1/0: 1801108560.0
leadline:{mail}:cohorts:
  hash:
    '1': '{"number":1,"bounds":[1798516320.0,1798516380.0],"span":1798516320.0,"expires_at":1801108560.0,"rank_limit":22619813226727,"rows":3,"newest":1798516378.274,"is_counted":false}'
leadline:{mail}:core:
  hash:
    core: '{"classes":["ham","spam"],"started_at":1767225600.0,"saved_at":1767226020.0,"format":2,"error_limit":0.2,"round":7,"accounts":{"audit":{"requests_total":21,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":21,"forfeited":0.0,"published":[0.0,0]},"verify":{"requests_total":7,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":7,"forfeited":0.0,"published":[0.0,0]}},"traffic":{"hours":{"490896":[70,0,0]},"batch":null,"peak":10.0,"recent_traffic":15.80534130840405,"recent_usual":0.0,"recent_seconds":94.83204785042429},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":1767225960.0},"rollouts":{"shares":{"7":1.0},"serving":["7"],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"counted_by":"(''ham'', None, 180.0)","cohorts_opened":1,"window":[],"covers_until":null,"rows_total":10,"repeats":0.0,"outcomes_total":10,"stamped":0.0,"unmatched_total":0,"feed":{"last_at":1767225960.0000038,"gaps":[]},"dropped_until":0.0,"dropped_at":0.0,"lost_at":null},"predictions_total":70,"resent_predictions_total":0,"labels_total":{"skipped":3,"late":3,"accepted":14,"corrected":1,"duplicate":1,"outcome":10},"verified_positives":4,"verified_positives_total":5,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"waiting_since":1767226020.0,"ids_repeated_at":null}'
leadline:{mail}:counters:
  hash:
    stale: '1'
leadline:{mail}:early_labels:
  hash:
    '1': '[[0,1798516376.222,"",null,"never predicted","human",null],1767225960.0000029]'
leadline:{mail}:early_outcomes:
  hash:
    1a03c5cc5322590aafda: '[1767225960.0000038,[[1798516377.257,1]]]'
    1bdae948d7df11921e08: '[1767225960.0000038,[[1798516377.257,1]]]'
    26c927292d1c975bf2a1: '[1767225960.0000038,[[1798516377.257,1]]]'
    2b49582573b8d7da727d: '[1767225960.0000038,[[1798516377.257,1]]]'
    2c8f3cf6ff1c516bc21b: '[1767225960.0000038,[[1798516377.257,1]]]'
    4161dc9b2935a7c1805d: '[1767225960.0000038,[[1798516377.257,1]]]'
    6b6c483be99cd0dbc4be: '[1767225960.0000038,[[1798516377.257,1]]]'
    868a2cfa89255717428f: '[1767225960.0000038,[[1798516377.257,1]]]'
    adff243019607527290f: '[1767225960.0000038,[[1798516377.257,1]]]'
leadline:{mail}:gate:
  hash:
    offset:45c52299877b4ffe8d50af33fac3731a/0: '34'
    offset:634574c5417a4ce784a754ba3a93e23b/0: '110'
    offset:erasures: '1'
    rank_limit: '124065174172504'
    round: '8'
    top_limit: '-0.45000000000000001'
leadline:{mail}:history:
  hash:
    1767225600.000-1767225660.000: '{"bounds":[1767225600.0,1767225660.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,0.0,10.310806419889317,0.0,3.2886616876807744,0.0,0.0,0.0,0.0,0.0,0.041522053871343154,5.005058219071692,33.4732500383927,10.0,2.6500000000000004,0.32717825568893105],"outcomes":null,"awaits_outcomes":false}'
    1767225660.000-1767225720.000: '{"bounds":[1767225660.0,1767225720.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,9.541518901597659,6.036998380987493,2.703103846226624,-2.0747206673560994,2.201173776015074,1.3365250036121303,-1.3826480849285114,1.4630573357256902,0.1029618699711724,4.065915599157039,34.8796879017424,10.0,2.6500000000000004,0.6041519747464028],"outcomes":null,"awaits_outcomes":false}'
    1767225720.000-1767225780.000: '{"bounds":[1767225720.0,1767225780.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,10.143289249597942,10.143289249597942,3.4078364089148154,-3.3911605466043606,4.090110934352688,2.1078839891016856,-2.3645526821004177,2.834420972911449,0.048578141385007934,5.086899754820999,33.44316136093425,10.0,2.6500000000000004,0.36095115181535137],"outcomes":null,"awaits_outcomes":false}'
    1767225780.000-1767225840.000: '{"bounds":[1767225780.0,1767225840.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,11.768506911342856,11.768506911342856,3.026298749251794,-2.212633921285998,2.0703985058891523,2.189598176663545,-1.5468465654903059,1.4101956371140483,0.1374040411655613,4.298472193050943,34.79631632911232,10.0,2.6500000000000004,0.5429076400959801],"outcomes":null,"awaits_outcomes":false}'
    1767225840.000-1767225900.000: '{"bounds":[1767225840.0,1767225900.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,10.63549736016406,7.14939740405131,2.833901027436217,-1.6285627346966813,1.5039593259302446,1.4285041056111742,-1.138500782229594,1.033974845891985,0.08731440259983252,4.419003743787876,33.726197383354126,10.0,2.6500000000000004,0.25063618084514794],"outcomes":null,"awaits_outcomes":false}'
    1767225900.000-1767225960.000: '{"bounds":[1767225900.0,1767225960.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,9.289986424997899,6.555863239674755,2.5802229918513033,-1.6142652024236956,1.5679747537703155,1.3704976712854895,-1.0659835631945256,1.0095758993929116,0.16149721689892074,3.448595676837697,38.9761393209042,10.0,2.6500000000000004,0.09227878208253167],"outcomes":null,"awaits_outcomes":false}'
    1767225960.000-1767226020.000: '{"bounds":[1767225960.0,1767226020.0],"counts":[10,10,2650000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":false}'
    1798516320.000-1798516380.000: '{"bounds":[1798516320.0,1798516380.0],"counts":[0,0,0],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":true}'
leadline:{mail}:history:expiries:
  zset:
    1767225600.000-1767225660.000: 1773225660.0
    1767225660.000-1767225720.000: 1773225720.0
    1767225720.000-1767225780.000: 1773225780.0
    1767225780.000-1767225840.000: 1773225840.0
    1767225840.000-1767225900.000: 1773225900.0
    1767225900.000-1767225960.000: 1773225960.0
    1767225960.000-1767226020.000: 1773226020.0
    1798516320.000-1798516380.000: 1804516380.0
leadline:{mail}:in_both:
  set:
  - 211c63e7f9b81a21b560220f1fb1c
  - 92083feac9f3fc49d4bf4b7a25c86
leadline:{mail}:inbox:
  list:
  - '{"remember":[[1798516380.0,1798516440.0],109832816544912,[["7bb4355663e6daf297ba5ed08dcee",92079841455412,1798516380.589,0,"7",{"length":"2"},"7bb4355663e6daf297ba4421cf4ab"],["11c6b4c14e051b67beccc02a13911",73073772599526,1798516380.589,0,"7",{"length":"6"},"11c6b4c14e051b67becc670ebfef6"],["dd3ba448e3574e59fc19f3a09afe6",79506953426616,1798516380.589,0,"7",{"length":"1"},"dd3ba448e3574e59fc192699425e4"],["8a3440b0fabf6e7a4b5d978e361ef",95245504421079,1798516380.589,0,"7",{"length":"3"},"8a3440b0fabf6e7a4b5df72b38a60"]]]}'
  - '{"label":[0,1798516381.6,"a","mail:fc1ffcb916b7a95527218fa349bd519b76e110a0:1",null,"human",null]}'
  - '{"erase":["p809"]}'
leadline:{mail}:latest_tasks:
  hash:
    178bc3b1c51ee299721e: '"178bc3b1c51ee299721e392f5e40819b76de5180"'
    1a03c5cc5322590aafda: '"1a03c5cc5322590aafda060535e3319b76e02640"'
    228eec2ec76b7a56acb0: '"228eec2ec76b7a56acb08707ce0df19b76dd6720"'
    26403261b852c662d549: '"26403261b852c662d549e8b2686b619b76dd6720"'
    26888fab592ce857e30f: '"26888fab592ce857e30f87d86e8d519b76db9260"'
    26c927292d1c975bf2a1: '"26c927292d1c975bf2a108ce1489519b76e02640"'
    462ce2349b1847e2162d: '"462ce2349b1847e2162da6842699719b76df3be0"'
    4dcd3f187d11b1409ef2: '"4dcd3f187d11b1409ef29b679772c19b76dc7cc0"'
    5706d1c7d41aabc0d159: '"5706d1c7d41aabc0d159bb1cd190c19b76dc7cc0"'
    6f5e903f662cc94fa026: '"6f5e903f662cc94fa026bf5a3444119b76db9260"'
    7531b8b2166c29770d77: '"7531b8b2166c29770d77146389d7c19b76de5180"'
    78f29ceda526b1f11291: '"78f29ceda526b1f112916d1b50c1a19b76e110a0"'
    813e5bfce914b5e5565e: '"813e5bfce914b5e5565e1c9fe887819b76df3be0"'
    868a2cfa89255717428f: '"868a2cfa89255717428fc3e8cfeab19b76e02640"'
    8e1fb1de4a5a009ee4b2: '"8e1fb1de4a5a009ee4b211be8fa0619b76dc7cc0"'
    8f07e5d34154dc62db95: '"8f07e5d34154dc62db956d6c5767319b76dd6720"'
    b9613dc588149c05b62f: '"b9613dc588149c05b62f45907ffa419b76de5180"'
    bded3feddf1f6cf550b9: '"bded3feddf1f6cf550b90d97b2dbb19b76de5180"'
    bf09d365b1ee87eaf080: '"bf09d365b1ee87eaf0806fe571e1119b76dd6720"'
    c16bc76c67de695eb8c3: '"c16bc76c67de695eb8c3172f8ee6919b76df3be0"'
    c6eca14bcf40c1e25aa7: '"c6eca14bcf40c1e25aa7d3a56f83319b76df3be0"'
    c96e2cf9f61b1a637279: '"c96e2cf9f61b1a637279fba7e6c8719b76db9260"'
    d72a1d870f3d7668f571: '"d72a1d870f3d7668f5712c839f65219b76dc7cc0"'
    e43806f1b0d9f8f5a1d6: '"e43806f1b0d9f8f5a1d610c11c59919b76db9260"'
    ee150abbe0f09d7a587c: '"ee150abbe0f09d7a587c90fb8e04119b76e02640"'
    f1d86ca7714c7610af03: '"f1d86ca7714c7610af032a5d0a68619b76e110a0"'
    fc1ffcb916b7a9552721: '"fc1ffcb916b7a95527218fa349bd519b76e110a0"'
leadline:{mail}:latest_tasks:expiries:
  zset:
    178bc3b1c51ee299721e: 1775001960.0
    1a03c5cc5322590aafda: 1775002080.0
    228eec2ec76b7a56acb0: 1775001900.0
    26403261b852c662d549: 1775001900.0
    26888fab592ce857e30f: 1775001780.0
    26c927292d1c975bf2a1: 1775002080.0
    462ce2349b1847e2162d: 1775002020.0
    4dcd3f187d11b1409ef2: 1775001840.0
    5706d1c7d41aabc0d159: 1775001840.0
    6f5e903f662cc94fa026: 1775001780.0
    7531b8b2166c29770d77: 1775001960.0
    78f29ceda526b1f11291: 1775002140.0
    813e5bfce914b5e5565e: 1775002020.0
    868a2cfa89255717428f: 1775002080.0
    8e1fb1de4a5a009ee4b2: 1775001840.0
    8f07e5d34154dc62db95: 1775001900.0
    b9613dc588149c05b62f: 1775001960.0
    bded3feddf1f6cf550b9: 1775001960.0
    bf09d365b1ee87eaf080: 1775001900.0
    c16bc76c67de695eb8c3: 1775002020.0
    c6eca14bcf40c1e25aa7: 1775002020.0
    c96e2cf9f61b1a637279: 1775001780.0
    d72a1d870f3d7668f571: 1775001840.0
    e43806f1b0d9f8f5a1d6: 1775001780.0
    ee150abbe0f09d7a587c: 1775002080.0
    f1d86ca7714c7610af03: 1775002140.0
    fc1ffcb916b7a9552721: 1775002140.0
leadline:{mail}:ledger:
  hash:
    178bc3b1c51ee299721e392f5e40819b76de5180: '{"key":"178bc3b1c51ee299721e392f5e40819b76de5180","record":["p381",1798516367.711,1,0.18999999999999995,[],"7",{"length":3},{"text":"t381"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798516368.818,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001,"screened":null}'
    1a03c5cc5322590aafda060535e3319b76e02640: '{"key":"1a03c5cc5322590aafda060535e3319b76e02640","record":["p509",1798516372.523,0,0.09,[],"7",{"length":5},{"text":"t509"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798516375.187,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[6,2,3.8528026566162716],"target":1,"labelled_at":1767225960.000001,"screened":null}'
    228eec2ec76b7a56acb08707ce0df19b76dd6720: '{"key":"228eec2ec76b7a56acb08707ce0df19b76dd6720","record":["p272",1798516366.614,1,0.28,[],"7",{"length":6},{"text":"t272"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798516368.818,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,0,3.258323248316191],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    26403261b852c662d549e8b2686b619b76dd6720: '{"key":"26403261b852c662d549e8b2686b619b76dd6720","record":["p245",1798516366.614,0,0.45,[],"7",{"length":0},{"text":"t245"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798516368.818,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,1,3.1496799207322264],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    26c927292d1c975bf2a108ce1489519b76e02640: '{"key":"26c927292d1c975bf2a108ce1489519b76e02640","record":["p572",1798516372.523,1,0.28,[],"7",{"length":5},{"text":"t572"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798516375.187,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false},{"purpose":"verify","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225960.000001,"screened":null}'
    462ce2349b1847e2162da6842699719b76df3be0: '{"key":"462ce2349b1847e2162da6842699719b76df3be0","record":["p436",1798516370.115,0,0.36,[],"7",{"length":2},{"text":"t436"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[0,1798516371.208,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[5,1,3.056529600539812],"target":1,"labelled_at":1767225900.000001,"screened":null}'
    5706d1c7d41aabc0d159bb1cd190c19b76dc7cc0: '{"key":"5706d1c7d41aabc0d159bb1cd190c19b76dc7cc0","record":["p181",1798516365.772,1,0.18999999999999995,[],"7",{"length":6},{"text":"t181"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798516368.818,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001,"screened":null}'
    7531b8b2166c29770d77146389d7c19b76de5180: '{"key":"7531b8b2166c29770d77146389d7c19b76de5180","record":["p363",1798516367.711,1,0.37,[],"7",{"length":6},{"text":"t363"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798516368.818,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,0,2.962483569363815],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    78f29ceda526b1f112916d1b50c1a19b76e110a0: '{"key":"78f29ceda526b1f112916d1b50c1a19b76e110a0","record":["p636",1798516378.274,0,0.36,[],"7",{"length":6},{"text":"t636"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[7,2,2.8587268228836185],"target":1,"labelled_at":null,"screened":null}'
    813e5bfce914b5e5565e1c9fe887819b76df3be0: '{"key":"813e5bfce914b5e5565e1c9fe887819b76df3be0","record":["p472",1798516370.115,1,0.28,[],"7",{"length":3},{"text":"t472"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798516371.208,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225900.000001,"screened":null}'
    868a2cfa89255717428fc3e8cfeab19b76e02640: '{"key":"868a2cfa89255717428fc3e8cfeab19b76e02640","record":["p554",1798516372.523,1,0.45999999999999996,[],"7",{"length":1},{"text":"t554"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"skipped","annotations":[[null,1798516373.888,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[6,0,2.734123185323144],"target":1,"labelled_at":null,"screened":null}'
    8e1fb1de4a5a009ee4b211be8fa0619b76dc7cc0: '{"key":"8e1fb1de4a5a009ee4b211be8fa0619b76dc7cc0","record":["p163",1798516365.772,1,0.37,[],"7",{"length":2},{"text":"t163"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798516368.817,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,0,2.9076930737503237],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    8f07e5d34154dc62db956d6c5767319b76dd6720: '{"key":"8f07e5d34154dc62db956d6c5767319b76dd6720","record":["p209",1798516366.614,0,0.09,[],"7",{"length":6},{"text":"t209"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798516368.818,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,2,3.7352860805495247],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    b9613dc588149c05b62f45907ffa419b76de5180: '{"key":"b9613dc588149c05b62f45907ffa419b76de5180","record":["p300",1798516367.71,0,0.0,[],"7",{"length":6},{"text":"t300"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798516368.818,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,2,5.276573589762025],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    bded3feddf1f6cf550b90d97b2dbb19b76de5180: '{"key":"bded3feddf1f6cf550b90d97b2dbb19b76de5180","record":["p309",1798516367.71,0,0.09,[],"7",{"length":1},{"text":"t309"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798516368.818,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,1,3.5294497522170163],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    bf09d365b1ee87eaf0806fe571e1119b76dd6720: '{"key":"bf09d365b1ee87eaf0806fe571e1119b76dd6720","record":["p281",1798516366.614,1,0.18999999999999995,[],"7",{"length":1},{"text":"t281"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798516368.818,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001,"screened":null}'
    c16bc76c67de695eb8c3172f8ee6919b76df3be0: '{"key":"c16bc76c67de695eb8c3172f8ee6919b76df3be0","record":["p418",1798516370.115,0,0.18,[],"7",{"length":5},{"text":"t418"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"skipped","annotations":[[null,1798516371.208,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[5,2,3.4860999561127493],"target":1,"labelled_at":null,"screened":null}'
    c6eca14bcf40c1e25aa7d3a56f83319b76df3be0: '{"key":"c6eca14bcf40c1e25aa7d3a56f83319b76df3be0","record":["p481",1798516370.115,1,0.18999999999999995,[],"7",{"length":5},{"text":"t481"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798516371.208,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[5,0,4.092867803511498],"target":1,"labelled_at":1767225900.000001,"screened":null}'
    d72a1d870f3d7668f5712c839f65219b76dc7cc0: '{"key":"d72a1d870f3d7668f5712c839f65219b76dc7cc0","record":["p118",1798516365.772,0,0.18,[],"7",{"length":6},{"text":"t118"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798516368.818,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,2,3.1293053072371695],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    ee150abbe0f09d7a587c90fb8e04119b76e02640: '{"key":"ee150abbe0f09d7a587c90fb8e04119b76e02640","record":["p545",1798516372.523,0,0.45,[],"7",{"length":6},{"text":"t545"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798516373.888,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[6,1,2.703060583058483],"target":1,"labelled_at":1767225960.000001,"screened":null}'
    f1d86ca7714c7610af032a5d0a68619b76e110a0: '{"key":"f1d86ca7714c7610af032a5d0a68619b76e110a0","record":["p654",1798516378.274,1,0.45999999999999996,[],"7",{"length":3},{"text":"t654"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[7,0,2.7997195319865473],"target":1,"labelled_at":null,"screened":null}'
    fc1ffcb916b7a95527218fa349bd519b76e110a0: '{"key":"fc1ffcb916b7a95527218fa349bd519b76e110a0","record":["p681",1798516378.274,1,0.18999999999999995,[],"7",{"length":2},{"text":"t681"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[7,1,3.5810181817744553],"target":1,"labelled_at":null,"screened":null}'
leadline:{mail}:notes:
  hash:
    export:mail:26c927292d1c975bf2a108ce1489519b76e02640:2: '1'
    export:mail:78f29ceda526b1f112916d1b50c1a19b76e110a0:1: '1'
    export:mail:f1d86ca7714c7610af032a5d0a68619b76e110a0:1: '1'
    export:mail:fc1ffcb916b7a95527218fa349bd519b76e110a0:1: '1'
    import:26c927292d1c975bf2a108ce1489519b76e02640: '[[2,1,null,1767226020.0]]'
    label-studio:2026-01-01T00:00:00Z:mail:26c927292d1c975bf2a108ce1489519b76e02640:2: '{"request_id":"mail:26c927292d1c975bf2a108ce1489519b76e02640:2","expires_at":1767226140.0,"task":1,"add_after":0.0,"sent":null,"was_labelled":false}'
    review:mail:26c927292d1c975bf2a108ce1489519b76e02640:2: reviewer
leadline:{mail}:notes:expiries:
  zset:
    export:mail:26c927292d1c975bf2a108ce1489519b76e02640:2: 1767226140.0
    export:mail:78f29ceda526b1f112916d1b50c1a19b76e110a0:1: 1767226140.0
    export:mail:f1d86ca7714c7610af032a5d0a68619b76e110a0:1: 1767226140.0
    export:mail:fc1ffcb916b7a95527218fa349bd519b76e110a0:1: 1767226140.0
    import:26c927292d1c975bf2a108ce1489519b76e02640: 1775002020.0
    label-studio:2026-01-01T00:00:00Z:mail:26c927292d1c975bf2a108ce1489519b76e02640:2: 1767226740.0
    review:mail:26c927292d1c975bf2a108ce1489519b76e02640:2: 1767226140.0
leadline:{mail}:outbox:
  hash:
    mail:26c927292d1c975bf2a108ce1489519b76e02640:2: '["mail:26c927292d1c975bf2a108ce1489519b76e02640:2","verify","p572",1767226020.0]'
    mail:78f29ceda526b1f112916d1b50c1a19b76e110a0:1: '["mail:78f29ceda526b1f112916d1b50c1a19b76e110a0:1","audit","p636",1767226020.0]'
    mail:f1d86ca7714c7610af032a5d0a68619b76e110a0:1: '["mail:f1d86ca7714c7610af032a5d0a68619b76e110a0:1","audit","p654",1767226020.0]'
    mail:fc1ffcb916b7a95527218fa349bd519b76e110a0:1: '["mail:fc1ffcb916b7a95527218fa349bd519b76e110a0:1","audit","p681",1767226020.0]'
leadline:{mail}:outcome_items:
  hash:
    c96e2cf9f61b1a637279: '[{"1":[[1798516364.731,"7"]]},[]]'
    ee150abbe0f09d7a587c: '[{"1":[[1798516372.523,"7"]]},[[1798516377.257,1]]]'
    f1d86ca7714c7610af03: '[{"1":[[1798516378.274,"7"]]},[]]'
leadline:{mail}:outcome_items:expiries:
  zset:
    c96e2cf9f61b1a637279: 1801108560.0
    ee150abbe0f09d7a587c: 1801108560.0
    f1d86ca7714c7610af03: 1801108560.0
leadline:{mail}:requests:
  hash:
    mail:26c927292d1c975bf2a108ce1489519b76e02640:2: '{"request_id":"mail:26c927292d1c975bf2a108ce1489519b76e02640:2","id":"p572","model":"mail","classes":["ham","spam"],"payload":{"text":"t572"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:78f29ceda526b1f112916d1b50c1a19b76e110a0:1: '{"request_id":"mail:78f29ceda526b1f112916d1b50c1a19b76e110a0:1","id":"p636","model":"mail","classes":["ham","spam"],"payload":{"text":"t636"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:f1d86ca7714c7610af032a5d0a68619b76e110a0:1: '{"request_id":"mail:f1d86ca7714c7610af032a5d0a68619b76e110a0:1","id":"p654","model":"mail","classes":["ham","spam"],"payload":{"text":"t654"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:fc1ffcb916b7a95527218fa349bd519b76e110a0:1: '{"request_id":"mail:fc1ffcb916b7a95527218fa349bd519b76e110a0:1","id":"p681","model":"mail","classes":["ham","spam"],"payload":{"text":"t681"},"expires_at":"2026-01-01T00:09:00Z"}'
leadline:{mail}:revision:
  string: '20'
leadline:{mail}:rounds:
  hash:
    '2': '{"number":2,"end":1767225720.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.2703103846226624,0.01544428049567586,2.092781274104544,0.716274355967557,0.990347182285788,0.06041519747464028,3.2173618194718427],"level_set":0.0,"strata":[{"name":"1767225660.000-1767225720.000/39287979","bounds":[1767225660.0,1767225720.0],"period":[1767225660.0,1767225720.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.703103846226624,0.0,0.0,0.0,0.0,0.0,0.1029618699711724,4.065915599157039,34.8796879017424,10.0,2.6500000000000004,0.6041519747464028],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"8e1fb1de4a5a009ee4b211be8fa0619b76dc7cc0","stratum":0,"weight":2.9076930737503237,"forecast":0.4105627942840329,"timestamp":1798516365.772,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"2"},"label":1,"offset":0.0},{"task":"4dcd3f187d11b1409ef29b679772c19b76dc7cc0","stratum":0,"weight":3.5045205206101655,"forecast":0.18767620514064845,"timestamp":1798516365.772,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null,"offset":0.0},{"task":"d72a1d870f3d7668f5712c839f65219b76dc7cc0","stratum":0,"weight":3.1293053072371695,"forecast":0.281509788143555,"timestamp":1798516365.772,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"6"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '3': '{"number":3,"end":1767225780.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.34078364089148155,0.00728672120775119,2.0065896816560547,0.8850145893929546,1.2921235493542143,0.03609511518153514,2.241171648329715],"level_set":0.0,"strata":[{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.4078364089148154,0.0,0.0,0.0,0.0,0.0,0.048578141385007934,5.086899754820999,33.44316136093425,10.0,2.6500000000000004,0.36095115181535137],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"228eec2ec76b7a56acb08707ce0df19b76dd6720","stratum":0,"weight":3.258323248316191,"forecast":0.35488871064726696,"timestamp":1798516366.614,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1,"offset":0.0},{"task":"26403261b852c662d549e8b2686b619b76dd6720","stratum":0,"weight":3.1496799207322264,"forecast":0.4683092735696191,"timestamp":1798516366.614,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"0"},"label":0,"offset":0.0},{"task":"8f07e5d34154dc62db956d6c5767319b76dd6720","stratum":0,"weight":3.7352860805495247,"forecast":0.2034098802870568,"timestamp":1798516366.614,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"6"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '4': '{"number":4,"end":1767225840.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3026298749251794,0.020610606174834192,2.087778979746739,0.8194345003023462,1.0409419085512601,0.054290764009598015,3.165944153857215],"level_set":0.0,"strata":[{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.026298749251794,0.0,0.0,0.0,0.0,0.0,0.1374040411655613,4.298472193050943,34.79631632911232,10.0,2.6500000000000004,0.5429076400959801],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"7531b8b2166c29770d77146389d7c19b76de5180","stratum":0,"weight":2.962483569363815,"forecast":0.4145487052433848,"timestamp":1798516367.711,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1,"offset":0.0},{"task":"bded3feddf1f6cf550b90d97b2dbb19b76de5180","stratum":0,"weight":3.5294497522170163,"forecast":0.19525750127116565,"timestamp":1798516367.71,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0,"offset":0.0},{"task":"b9613dc588149c05b62f45907ffa419b76de5180","stratum":0,"weight":5.276573589762025,"forecast":0.05598114928114178,"timestamp":1798516367.71,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"6"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '5': '{"number":5,"end":1767225900.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.2833901027436217,0.013097160389974877,2.0235718430012475,0.8428483949528887,1.10344898197824,0.025063618084514794,2.455720682106899],"level_set":0.0,"strata":[{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.833901027436217,0.0,0.0,0.0,0.0,0.0,0.08731440259983252,4.419003743787876,33.726197383354126,10.0,2.6500000000000004,0.25063618084514794],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"c6eca14bcf40c1e25aa7d3a56f83319b76df3be0","stratum":0,"weight":4.092867803511498,"forecast":0.12609191720230808,"timestamp":1798516370.115,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"5"},"label":1,"offset":0.0},{"task":"462ce2349b1847e2162da6842699719b76df3be0","stratum":0,"weight":3.056529600539812,"forecast":0.3639700352647793,"timestamp":1798516370.115,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"2"},"label":0,"offset":0.0},{"task":"c16bc76c67de695eb8c3172f8ee6919b76df3be0","stratum":0,"weight":3.4860999561127493,"forecast":0.21173434733633834,"timestamp":1798516370.115,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"5"},"label":null,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '6': '{"number":6,"end":1767225960.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.2580222991851303,0.02422458253483811,2.338568359254252,0.7027029174008295,0.7820221421215323,0.009227878208253167,4.931046812302701],"level_set":0.0,"strata":[{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.5802229918513033,0.0,0.0,0.0,0.0,0.0,0.16149721689892074,3.448595676837697,38.9761393209042,10.0,2.6500000000000004,0.09227878208253167],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"868a2cfa89255717428fc3e8cfeab19b76e02640","stratum":0,"weight":2.734123185323144,"forecast":0.3948032347656152,"timestamp":1798516372.523,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"1"},"label":null,"offset":0.0},{"task":"ee150abbe0f09d7a587c90fb8e04119b76e02640","stratum":0,"weight":2.703060583058483,"forecast":0.4332760931596342,"timestamp":1798516372.523,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"6"},"label":0,"offset":0.0},{"task":"1a03c5cc5322590aafda060535e3319b76e02640","stratum":0,"weight":3.8528026566162716,"forecast":0.11500554606953595,"timestamp":1798516372.523,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"5"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '7': '{"number":7,"end":1767226020.0,"restart":false,"admitted":false,"counts":[10,10,2650000],"summary":[6,3,0.20202077303256902,0.01063742697694667,2.370733595613783,0.4888422856127576,0.7105758600044348,0.037260703000347624,5.246502770620601],"level_set":0.0,"strata":[{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.0202077303256902,0.0,0.0,0.0,0.0,0.0,0.07091617984631113,3.048544368651601,39.51222659356306,10.0,2.6500000000000004,0.3726070300034762],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEDfbVujZQjrPw8GK3LrYfQ/IXTyBUXcRUAAAAAAAAAUQP1JoIWSzvI/DAp+AnJC+z9qg60JtOcxQAAAAAAAABRA/UmghZLO8j8MCn4CckL7P2qDrQm05zFAAAAAAAAAFEDfbVujZQjrPw8GK3LrYfQ/IXTyBUXcRUA=","versions":{"7":[10.0,2.0202077303256902,2.97762818880529,87.44171284367668]},"segments":{"length":{"0":[1.6666666666666667,0.48822970970364893,0.6149075991126444,4.635438369906678],"2":[1.6666666666666667,0.21187191082692422,0.4773285647100607,5.968363636290759],"3":[1.6666666666666667,0.4753310824657441,0.6114858455840584,4.666199219977579],"4":[1.6666666666666667,0.39485339659545815,0.58527159639526,4.904061855302562],"5":[1.6666666666666667,0.011447982579163225,0.08804618446859021,14.573618807279448],"6":[1.6666666666666667,0.43847364815475126,0.600588398534676,4.764544704806031]}}},"classes":null}],"rows":[{"task":"f1d86ca7714c7610af032a5d0a68619b76e110a0","stratum":0,"weight":2.7997195319865473,"forecast":0.28519864947944645,"timestamp":1798516378.274,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"3"},"label":null,"offset":0.0},{"task":"fc1ffcb916b7a95527218fa349bd519b76e110a0","stratum":0,"weight":3.5810181817744553,"forecast":0.12712314649615453,"timestamp":1798516378.274,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"2"},"label":null,"offset":0.0},{"task":"78f29ceda526b1f112916d1b50c1a19b76e110a0","stratum":0,"weight":2.8587268228836185,"forecast":0.26308418889285073,"timestamp":1798516378.274,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"6"},"label":null,"offset":0.0}],"prepaid":0,"from_reserve":0}'
leadline:{mail}:sample:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.32886616876807745,0.0062283080807014725,2.008395002303562,0.7866060375171329,1.272109250526888,0.032717825568893105,2.2858663239945125],"level_set":0.0,"strata":[{"name":"1767225600.000-1767225660.000/39287979","bounds":[1767225600.0,1767225660.0],"period":[1767225600.0,1767225660.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.2886616876807744,0.0,0.0,0.0,0.0,0.0,0.041522053871343154,5.005058219071692,33.4732500383927,10.0,2.6500000000000004,0.32717825568893105],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"26888fab592ce857e30f87d86e8d519b76db9260","stratum":0,"weight":3.243978735222829,"forecast":0.3521129475684052,"timestamp":1798516364.731,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"6"},"label":null,"offset":0.0},{"task":"e43806f1b0d9f8f5a1d610c11c59919b76db9260","stratum":0,"weight":3.809777206657521,"forecast":0.18655270407394006,"timestamp":1798516364.731,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"2"},"label":null,"offset":0.0},{"task":"c96e2cf9f61b1a637279fba7e6c8719b76db9260","stratum":0,"weight":3.257050478008966,"forecast":0.3446339929541451,"timestamp":1798516364.731,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"2"},"label":null,"offset":0.0}],"prepaid":0,"from_reserve":0}'
leadline:{mail}:sample:expiries:
  zset:
    '1': 1775001960.0
leadline:{mail}:sealed:bodies:
  hash:
    050e9d59ff07a45e46f7008a2d163: '["p754",1798516379.58,1,0.45999999999999996,[],"7",{"length":5},{"text":"t754"},false]'
    06f16f0c33185f5447919f57fa959: '["p709",1798516379.58,0,0.09,[],"7",{"length":2},{"text":"t709"},false]'
    3c5b0888ad56501664848fa100bd1: '["p763",1798516379.58,1,0.37,[],"7",{"length":0},{"text":"t763"},false]'
    a9819251baeeac659ce4064089cf4: '["p745",1798516379.58,0,0.45,[],"7",{"length":3},{"text":"t745"},false]'
    c2115fcfa4b3eff5fe4f01166e0f8: '["p772",1798516379.58,1,0.28,[],"7",{"length":2},{"text":"t772"},false]'
    ce58a24ab3ff2768eecac790e6749: '["p781",1798516379.58,1,0.18999999999999995,[],"7",{"length":4},{"text":"t781"},false]'
    e5db30a157035e3c51cd4b56bb376: '["p727",1798516379.58,0,0.27,[],"7",{"length":6},{"text":"t727"},false]'
    f85259564e95ef0bf8f8ea9c2e4b0: '["p700",1798516379.58,0,0.0,[],"7",{"length":0},{"text":"t700"},false]'
    fc265aeeb236ec43d5b13e07bd4dc: '["p718",1798516379.58,0,0.18,[],"7",{"length":4},{"text":"t718"},false]'
leadline:{mail}:sealed:tally:
  hash:
    arrivals: '9'
    doubt: '2650000'
    doubt@1798516320.0: '2650000'
    predictions: '10'
    predictions@1798516320.0: '10'
    scored: '10'
    scored@1798516320.0: '10'
leadline:{mail}:sealed:uniform:
  zset:
    050e9d59ff07a45e46f7008a2d163: 84456964070849.0
    06f16f0c33185f5447919f57fa959: 106251310695840.0
    3c5b0888ad56501664848fa100bd1: 56232652432091.0
    e5db30a157035e3c51cd4b56bb376: 78198012764166.0
    f85259564e95ef0bf8f8ea9c2e4b0: 61378330942250.0
    fc265aeeb236ec43d5b13e07bd4dc: 101053643660734.0
leadline:{mail}:seen:
  hash:
    '4': '[1767225840.0,["b9613dc588149c05b62f45907ffa4","6433dc7c4ebcf523b9e54615a11f1","bded3feddf1f6cf550b90d97b2dbb","98fa519a902cb32aa5311f9fbf80f","178bc3b1c51ee299721e392f5e408","7531b8b2166c29770d77146389d7c","6ff3f685f715dfa2b228f893b2743","91662d9ce877c4d7b9da8022f2994"]]'
    '5': '[1767225900.0,["c6eca14bcf40c1e25aa7d3a56f833","2c21b76d2055211a47c5b1248d019","c16bc76c67de695eb8c3172f8ee69","462ce2349b1847e2162da68426997","2919be5bd64b517a08046e7000a0a","c86318738d6eb2b2b7c0a2f492249","813e5bfce914b5e5565e1c9fe8878","18bca19ddfeac7abcaf0e4e045a31"]]'
    '6': '[1767225960.0,["ee150abbe0f09d7a587c90fb8e041","2c8f3cf6ff1c516bc21b7c84808a0","1a03c5cc5322590aafda060535e33","868a2cfa89255717428fc3e8cfeab","adff243019607527290fba69c00db","1bdae948d7df11921e086be9ad130","6b6c483be99cd0dbc4befe47fd675","26c927292d1c975bf2a108ce14895","4161dc9b2935a7c1805d6bb2651c9"]]'
    '7': '[1767226020.0,["4786ed903070a0908d0815dc38d73","ea7e883b2aac6593a30c99e2e9b29","f1d86ca7714c7610af032a5d0a686","fc1ffcb916b7a95527218fa349bd5","45f20b7fe519e62be0714b5a02673","78f29ceda526b1f112916d1b50c1a","cbddf9ed0cefe4454af6142a525dc","3f7fe40f492e1d2e239c0d25bf8cd"]]'
leadline:{mail}:strata:
  hash:
    1767225720.000-1767225780.000/39287979: '{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,3.4078364089148154,0.0,0.0,0.0,0.0,0.0,0.048578141385007934,5.086899754820999,33.44316136093425,10.0,2.6500000000000004,0.36095115181535137],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqIEBIQ3k/5YcGQH8GuWPZtBBAsrP1PJwgP0Crqqqqqqr6P8v65/Jp7eI/W8zFISOT6z8hbjsm37gVQKuqqqqqqvo/y/rn8mnt4j9bzMUhI5PrPyFuOybfuBVAq6qqqqqqIEBIQ3k/5YcGQH8GuWPZtBBAsrP1PJwgP0A=","versions":{"7":[10.0,3.407836408914816,5.0383216134359925,37.35286080549525]},"segments":{"length":{"0":[1.6666666666666667,0.7805154559493652,0.8921017533912126,5.249466534553711],"1":[1.6666666666666667,0.4598754132201052,0.8126635010918565,5.734244848704216],"3":[1.6666666666666667,0.5614145441925671,0.8528239557436167,5.484455236503724],"5":[1.6666666666666667,0.6755333439955721,0.8803377020775898,5.318979193063068],"6":[3.3333333333333335,0.9304976515572063,1.6003947011317168,12.450953601831749]}}},"classes":[{"0":5,"1":4},{"1":1}]}'
    1767225780.000-1767225840.000/39287979: '{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,3.026298749251794,0.0,0.0,0.0,0.0,0.0,0.1374040411655613,4.298472193050943,34.79631632911232,10.0,2.6500000000000004,0.5429076400959801],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkDX9eiZRAn+P6rBqWaZEAVAUuLZFq2WQUCrqqqqqqoKQCxv1qJzYvI/kuJ4ZYly+D/sh69bWmYlQKuqqqqqqgpALG/WonNi8j+S4nhliXL4P+yHr1taZiVAq6qqqqqqGkDX9eiZRAn+P6rBqWaZEAVAUuLZFq2WQUA=","versions":{"7":[10.0,3.026298749251794,4.161068151885382,52.765735897620246]},"segments":{"length":{"0":[1.6666666666666667,0.6822589077924012,0.7926811103588315,4.945140830690855],"1":[1.6666666666666667,0.3254291687852761,0.6624292040257922,5.882416253695028],"2":[1.6666666666666667,0.7762726967917031,0.8013194460400436,4.8870432488732085],"3":[1.6666666666666667,0.45812155167486973,0.7341447511337311,5.349954063976821],"6":[3.3333333333333335,0.7842164242075443,1.170493640326983,17.588578632540084]}}},"classes":[{"0":4,"1":4},{"1":2}]}'
    1767225840.000-1767225900.000/39287979: '{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.833901027436217,0.0,0.0,0.0,0.0,0.0,0.08731440259983252,4.419003743787876,33.726197383354126,10.0,2.6500000000000004,0.25063618084514794],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkDguIsCotEAQKajkLNf8gdAJPG9T5w9N0CrqqqqqqoKQKgr7yrJaOc/hhJsFNpp9T9l46g6KUkrQKuqqqqqqgpAqCvvKslo5z+GEmwU2mn1P2XjqDopSStAq6qqqqqqGkDguIsCotEAQKajkLNf8gdAJPG9T5w9N0A=","versions":{"7":[10.0,2.833901027436217,4.331689341188042,40.928678035114984]},"segments":{"length":{"0":[1.6666666666666667,0.35324763694161126,0.6917900634729085,5.808467863837542],"2":[1.6666666666666667,0.6066167254412989,0.7934634420692891,5.094216000899687],"4":[1.6666666666666667,0.7896048494193196,0.8165308830855676,4.941808431684888],"5":[3.3333333333333335,0.5630437742310773,1.2595815350294342,13.64289267837166],"6":[1.6666666666666667,0.5213880414029097,0.7703234175308431,5.250092154224924]}}},"classes":[{"1":4,"0":4},{"1":2}]}'
    1767225900.000-1767225960.000/39287979: '{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.5802229918513033,0.0,0.0,0.0,0.0,0.0,0.16149721689892074,3.448595676837697,38.9761393209042,10.0,2.6500000000000004,0.09227878208253167],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqIEA1QyQ+Z8H+P63WHySyxQRAlcTKGCcfUUCrqqqqqqr6Pyrpg1JhDuU/1Q2GiyAZ5j8E/aulPDoSQKuqqqqqqvo/KumDUmEO5T/VDYaLIBnmPwT9q6U8OhJAq6qqqqqqIEA1QyQ+Z8H+P63WHySyxQRAlcTKGCcfUUA=","versions":{"7":[10.0,2.5802229918513033,3.2870984599387767,82.18411353837836]},"segments":{"length":{"1":[1.6666666666666667,0.6580053912760253,0.6905672764846097,4.556871975538574],"2":[1.6666666666666667,0.3739409956618222,0.613700786661763,5.19317346994838],"3":[1.6666666666666667,0.016366107674754483,0.11697722881922314,13.697352256396393],"4":[1.6666666666666667,0.6181077651900838,0.6849545723939314,4.602302886229598],"5":[1.6666666666666667,0.19167591011589324,0.48392695517939927,6.42133776102712],"6":[1.6666666666666667,0.7221268219327237,0.6969716403998502,4.505100971764139]}}},"classes":[{"0":5,"1":4},{"1":1}]}'
    1767225960.000-1767226020.000/39287979: '{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[10,10,2650000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":4,"1":4},{"1":2}]}'
leadline:{mail}:tally:
  hash:
    arrivals: '9'
    doubt: '2650000'
    doubt@1798516380.0: '2650000'
    predictions: '10'
    predictions@1798516380.0: '10'
    scored: '10'
    scored@1798516380.0: '10'
leadline:{mail}:top:
  zset:
    000000000005786167795af2284c1be1263f38898: -0.45
    000000000006a6d598f537aae52b8adc29358f1dc: -1.54
    000000000007c8d96363e078388a843afd26d1cac: -1.63
    00000000000892083feac9f3fc49d4bf4b7a25c86: -1.72
    000000000009211c63e7f9b81a21b560220f1fb1c: -1.81
leadline:{mail}:uniform:
  zset:
    11c6b4c14e051b67beccc02a13911: 73073772599526.0
    211c63e7f9b81a21b560220f1fb1c: 124065174172504.0
    7bb4355663e6daf297ba5ed08dcee: 92079841455412.0
    8a3440b0fabf6e7a4b5d978e361ef: 95245504421079.0
    92083feac9f3fc49d4bf4b7a25c86: 109832816544912.0
    dd3ba448e3574e59fc19f3a09afe6: 79506953426616.0
leadline:{mail}:views:
  hash:
    report: '{"model":"mail","updated_at":1767226020.0,"fresh_until":1767226200.0,"failure":null,"health":"ok","health_reason":"The error was 16.4% in the 4 min up to 2026-01-01 00:06 UTC.","covers_until":1767225960.0,"error":0.16392422920404767,"lower":0.00023668093975024758,"upper":0.26290647620050683,"audit":0.03641619120049131,"confidence":0.265,"level_set":0.0,"error_limit":0.2,"breached":false,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":0.75,"estimates":[{"name":"class_ratio","labels":{"class":"ham","metric":"precision"},"value":0.9422117411948342,"lower":0.47873832759195667,"upper":0.9999999732846145},{"name":"class_ratio","labels":{"class":"ham","metric":"recall"},"value":1.0,"lower":0.7986421170547813,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"f1"},"value":0.9702461592732341,"lower":0.6306159205241473,"upper":0.9999999866423072},{"name":"class_ratio","labels":{"class":"ham","metric":"prevalence"},"value":0.7066588058961256,"lower":0.3404600859406774,"upper":0.9232090452982744},{"name":"class_ratio","labels":{"class":"spam","metric":"precision"},"value":1.0,"lower":0.2873337477137837,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"recall"},"value":0.8522498886108478,"lower":0.3366247856274419,"upper":0.9999999198538501},{"name":"class_ratio","labels":{"class":"spam","metric":"f1"},"value":0.9202320851534984,"lower":0.2827098428499375,"upper":0.9999999599269234},{"name":"class_ratio","labels":{"class":"spam","metric":"prevalence"},"value":0.2933411941038743,"lower":0.07679095470172562,"upper":0.6595399140593226},{"name":"macro_ratio","labels":{"metric":"precision"},"value":0.9711058705974172,"lower":0.49046225192454895,"upper":1.0},{"name":"macro_ratio","labels":{"metric":"recall"},"value":0.9261249443054239,"lower":0.4179957519490318,"upper":0.9999992965183369},{"name":"macro_ratio","labels":{"metric":"f1"},"value":0.9452391222133663,"lower":0.49484406711279894,"upper":0.9999990025577159},{"name":"version_traffic_ratio","labels":{"version":"7"},"value":1.0,"lower":null,"upper":null},{"name":"version_labels","labels":{"version":"7"},"value":10.0,"lower":null,"upper":null},{"name":"version_error_ratio","labels":{"version":"7"},"value":0.03641619120049131,"lower":0.0,"upper":0.4503945430506987},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"6"},"value":0.24999999999999994,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"6"},"value":5.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"6"},"value":0.0,"lower":0.0,"upper":0.7499181716199147},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"5"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"5"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"5"},"value":0.04553557793761787,"lower":0.0,"upper":0.8628592041612326},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"0"},"value":0.12499999999999997,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"0"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"0"},"value":0.016679387922427756,"lower":0.0,"upper":0.8915812371547217},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"1"},"value":0.12499999999999997,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"1"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"1"},"value":0.1267607682824288,"lower":9.570975425719164e-10,"upper":0.9022200809933226},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"2"},"value":0.12499999999999997,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"2"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"2"},"value":0.09001178673970309,"lower":0.0,"upper":0.8943789484104268},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"3"},"value":0.12499999999999997,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"3"},"value":0.0,"lower":null,"upper":null},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"4"},"value":0.08333333333333333,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"4"},"value":0.0,"lower":null,"upper":null}],"breakdown":{"classes":{"ham":{"precision":{"value":0.9422117411948342,"lower":0.47873832759195667,"upper":0.9999999732846145},"recall":{"value":1.0,"lower":0.7986421170547813,"upper":1.0},"f1":{"value":0.9702461592732341,"lower":0.6306159205241473,"upper":0.9999999866423072},"prevalence":{"value":0.7066588058961256,"lower":0.3404600859406774,"upper":0.9232090452982744}},"spam":{"precision":{"value":1.0,"lower":0.2873337477137837,"upper":1.0},"recall":{"value":0.8522498886108478,"lower":0.3366247856274419,"upper":0.9999999198538501},"f1":{"value":0.9202320851534984,"lower":0.2827098428499375,"upper":0.9999999599269234},"prevalence":{"value":0.2933411941038743,"lower":0.07679095470172562,"upper":0.6595399140593226}}},"macro":{"precision":{"value":0.9711058705974172,"lower":0.49046225192454895,"upper":1.0},"recall":{"value":0.9261249443054239,"lower":0.4179957519490318,"upper":0.9999992965183369},"f1":{"value":0.9452391222133663,"lower":0.49484406711279894,"upper":0.9999990025577159},"prevalence":null},"expected_cost":null,"limits":[],"versions":{"7":{"share":1.0,"labels":10,"error":{"value":0.03641619120049131,"lower":0.0,"upper":0.4503945430506987}}},"segments":{"length":{"6":{"share":0.24999999999999994,"labels":5,"error":{"value":0.0,"lower":0.0,"upper":0.7499181716199147}},"5":{"share":0.16666666666666666,"labels":2,"error":{"value":0.04553557793761787,"lower":0.0,"upper":0.8628592041612326}},"0":{"share":0.12499999999999997,"labels":1,"error":{"value":0.016679387922427756,"lower":0.0,"upper":0.8915812371547217}},"1":{"share":0.12499999999999997,"labels":1,"error":{"value":0.1267607682824288,"lower":9.570975425719164e-10,"upper":0.9022200809933226}},"2":{"share":0.12499999999999997,"labels":1,"error":{"value":0.09001178673970309,"lower":0.0,"upper":0.8943789484104268}},"3":{"share":0.12499999999999997,"labels":0,"error":null},"4":{"share":0.08333333333333333,"labels":0,"error":null}}},"regions":[],"verification_baseline":0.2933411941038743,"unverified_positives":5.7336477641549735},"outcome_error":null,"outcomes":{"covers_until":null,"predictions":0,"error":null,"missing":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"audit":null,"audit_gap":null,"labels_compared":0,"label_agreement":null,"unmatched_total":0,"last_outcome_at":1767225960.0000038,"is_silent":false,"may_be_lost":false},"proxy":null,"window_predictions":40,"predictions_total":70,"resent_predictions_total":0,"verified_positives_total":5,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{"skipped":3,"late":3,"accepted":14,"corrected":1,"duplicate":1,"outcome":10},"spending":{"audit":{"budget":3.0,"budget_left":3,"reserve":0.0,"reserve_left":0,"requests_total":21,"open_requests":3,"window_labels":10},"verify":{"budget":1.0,"budget_left":1,"reserve":0.0,"reserve_left":0,"requests_total":7,"open_requests":1,"window_labels":4}},"response_rate":0.875,"label_latency_median":9.5367431640625e-7,"label_latency_p95":120.00000095367432,"labellers":{"a":{"labels":14,"agreement":null,"latency":9.5367431640625e-7}},"started_at":1767225600.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"evidence_at":1767225960.0,"waiting_since":1767226020.0,"waited_working_time":0.0,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225900.0,"error":0.16324239599259505,"lower":0.0,"upper":0.3346264772645489,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767225960.0,"error":0.1500835980556154,"lower":7.657164729665617e-10,"upper":0.25775531973516647,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767226020.0,"error":0.16392422920404767,"lower":0.00023668093975024758,"upper":0.26290647620050683,"confidence":0.265,"breached":false,"verification_yield":0.75}]}'
leadline:{photos}:bodies:
  hash:
    81c53aade4f7919125714e863978f: '["föto 8/0",1798516380.589,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
    83797c886d76815f1d303ea03a3d9: '["föto 7/1",1798516379.58,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
    fc211f0a951302230e3c83c485bed: '["föto 8/1",1798516380.589,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
leadline:{photos}:core:
  hash:
    core: '{"classes":["cat","dog","fox"],"started_at":1767225600.0,"saved_at":1767225960.0,"format":2,"error_limit":null,"round":6,"accounts":{"audit":{"requests_total":1,"credit":0.0,"earned":0.0,"waited_rounds":5,"period_length":86400.0,"period_start":1767225600.0,"spent":1,"forfeited":0.0,"published":[1767225600.0,0]},"proxy":{"requests_total":2,"credit":2.0,"earned":0.0,"waited_rounds":5,"period_length":null,"period_start":0.0,"spent":2,"forfeited":0.0,"published":[0.0,0]}},"traffic":{"hours":{"490896":[12,0,0]},"batch":null,"peak":2.0,"recent_traffic":11.514936756930558,"recent_usual":0.0,"recent_seconds":345.44810270791675},"pending":{"counts":{"1767225660.0":[2,2,600000],"1767225720.0":[2,2,600000],"1767225780.0":[2,2,600000],"1767225840.0":[2,2,600000],"1767225900.0":[2,2,600000]},"rank_limit":166147810494754},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":null},"rollouts":{"shares":{"":1.0},"serving":[""],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"counted_by":"","cohorts_opened":0,"window":[],"covers_until":null,"rows_total":0,"repeats":0.0,"outcomes_total":0,"stamped":0.0,"unmatched_total":0,"feed":{"last_at":null,"gaps":[]},"dropped_until":0.0,"dropped_at":0.0,"lost_at":null},"predictions_total":12,"resent_predictions_total":0,"labels_total":{},"verified_positives":0,"verified_positives_total":0,"state_losses_total":0,"first_request_at":null,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"waiting_since":null,"ids_repeated_at":null}'
leadline:{photos}:gate:
  hash:
    offset:45c52299877b4ffe8d50af33fac3731a/0: '34'
    offset:634574c5417a4ce784a754ba3a93e23b/0: '110'
    rank_limit: '105689380559882'
    round: '6'
leadline:{photos}:half:call-1:
  hash:
    data: '{"instances":[[1]]}'
    side: request
leadline:{photos}:history:
  hash:
    1767225600.000-1767229200.000: '{"bounds":[1767225600.0,1767229200.0],"counts":[12,12,3600000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":false}'
leadline:{photos}:history:expiries:
  zset:
    1767225600.000-1767229200.000: 1801789200.0
leadline:{photos}:proxy_requests:
  hash:
    photos:964cde65f8afb0d07db1247fe135b19b76db9260:100: '{"request_id":"photos:964cde65f8afb0d07db1247fe135b19b76db9260:100","id":"föto 0/0","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T01:01:00Z"}'
    photos:a429814baa4259075d7b2b776e0a219b76db9260:100: '{"request_id":"photos:a429814baa4259075d7b2b776e0a219b76db9260:100","id":"föto 0/1","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T01:01:00Z"}'
leadline:{photos}:revision:
  string: '8'
leadline:{photos}:rounds:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":false,"counts":[2,2,600000],"summary":[2,1,0.36252466627497093,3.8739971713909427e-19,2.0,0.725049333580007,0.4622010652343838,0.01768326927609955,2.0000000005924115],"level_set":0.0,"strata":[{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[0,0,0],"pool":[2.0,0.0,0.0,0.0,0.0,0.7250493325499419,0.0,0.0,0.0,0.0,0.0,0.0,0.4622010652343838,4.0,2.0,0.6,0.0353665385521991],"pool_size":2,"slices":{"packed_classes":"AAAAAAAAAEByPGmomjPnPyXq1sazlN0/6FoUAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQJhQjOB4794/Q9hxMXh11z/oWhQAAAAQQAAAAAAAAABAmFCM4Hjvzj9uFP+IeDLLP+haFAAAABBA","versions":{"(missing)":[2.0,0.7250493325499419,0.4622010652343838,4.000000001184823]},"segments":{}},"classes":null}],"rows":[],"prepaid":1,"from_reserve":0}'
leadline:{photos}:screened:
  hash:
    964cde65f8afb0d07db1247fe135b: '{"round":1,"record":["föto 0/0",1798516364.731,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false],"row":{"task":"","stratum":0,"weight":1.0,"forecast":0.3625246668973854,"timestamp":1798516364.731,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null,"offset":0.0},"plain_weight":1.9999999994075885,"request_id":"photos:964cde65f8afb0d07db1247fe135b19b76db9260:100","label":null,"confidence":null}'
    a429814baa4259075d7b2b776e0a2: '{"round":1,"record":["föto 0/1",1798516364.731,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false],"row":{"task":"","stratum":0,"weight":1.0,"forecast":0.36252466565255653,"timestamp":1798516364.731,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null,"offset":0.0},"plain_weight":2.0000000005924115,"request_id":"photos:a429814baa4259075d7b2b776e0a219b76db9260:100","label":null,"confidence":null}'
leadline:{photos}:seen:
  hash:
    '1': '[1767225660.0,["964cde65f8afb0d07db1247fe135b","a429814baa4259075d7b2b776e0a2"]]'
    '2': '[1767225720.0,["a337cc88d3c8dab26b030ae32b824","de7cfabf607e4408c286f79caa85c"]]'
    '3': '[1767225780.0,["c4de20f2f068f2a7b8e4f662b3b36","99638368c4f3d03d1153b7895d342"]]'
    '4': '[1767225840.0,["cbe5cf45b3dd41d65de6e187f5dff","24d577960b5aae0c73e38726fc09f"]]'
    '5': '[1767225900.0,["731cdf591349460af7a7ba421bb68","1e2fc0643433c0f79c4b85e7c8183"]]'
    '6': '[1767225960.0,["b99bfe13fe7061fa7ec2f8663d020","9a5eda654463969f163acb4f25445"]]'
leadline:{photos}:strata:
  hash:
    1767225600.000-1767226500.000/e6c923b4: '{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[12,12,3600000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":12},{}]}'
leadline:{photos}:tally:
  hash:
    arrivals: '6'
    doubt: '1800000'
    doubt@1798516320.0: '1200000'
    doubt@1798516380.0: '600000'
    predictions: '6'
    predictions@1798516320.0: '4'
    predictions@1798516380.0: '2'
    scored: '6'
    scored@1798516320.0: '4'
    scored@1798516380.0: '2'
leadline:{photos}:uniform:
  zset:
    81c53aade4f7919125714e863978f: 75169206707286.0
    83797c886d76815f1d303ea03a3d9: 72776153900287.0
    fc211f0a951302230e3c83c485bed: 105689380559882.0
leadline:{photos}:views:
  hash:
    report: '{"model":"photos","updated_at":1767225960.0,"fresh_until":1767226140.0,"failure":null,"health":"waiting","health_reason":"There is no estimate until a round''s audit requests have been answered.","covers_until":null,"error":null,"lower":null,"upper":null,"audit":null,"confidence":0.3,"level_set":0.0,"error_limit":null,"breached":null,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"outcome_error":null,"outcomes":null,"proxy":{"spending":{"budget":2.0,"budget_left":2,"reserve":0.0,"reserve_left":0,"requests_total":2,"open_requests":2,"window_labels":0},"accuracy":null,"response_rate":null,"label_worth":null},"window_predictions":12,"predictions_total":12,"resent_predictions_total":0,"verified_positives_total":0,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{},"spending":{"audit":{"budget":1.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0},"verify":{"budget":0.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0}},"response_rate":null,"label_latency_median":null,"label_latency_p95":null,"labellers":{},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"evidence_at":null,"waiting_since":null,"waited_working_time":null,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null}]}'
leadline:{photos}:waiting:
  hash:
    1e2fc0643433c0f79c4b85e7c8183: '[99938896290600,1767225840.0,["föto 4/0",1798516370.115,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
    731cdf591349460af7a7ba421bb68: '[97414229480645,1767225840.0,["föto 4/1",1798516370.115,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]]'
    cbe5cf45b3dd41d65de6e187f5dff: '[166147810494754,1767225780.0,["föto 3/0",1798516367.711,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
