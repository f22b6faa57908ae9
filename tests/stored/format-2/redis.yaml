leadline:format:
  string: '2'
leadline:{_unrouted}:counters:
  hash:
    dead_letters:missing_field: '1'
leadline:{_unrouted}:gate:
  hash:
    offset:0d114b86d0b0426b87c5436448a1a13e/0: '36'
    offset:c24dc91bb0c145f19c2b42974ebd5fde/0: '121'
leadline:{_unrouted}:notes:
  hash:
    requests:index: '{"topic":"test-e5525eea9b53.requests","until":1767225600.0,"models":[]}'
leadline:{mail}:archive:
  hash:
    6894dd56b20fc1cbffc2b15a0639919b76db9260: '{"key":"6894dd56b20fc1cbffc2b15a0639919b76db9260","record":["p18",1798699473.725,0,0.18,[],"7",{"length":4},{"text":"t18"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,2,3.5594918869937393],"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    6f5e903f662cc94fa026f0d06c13219b76db9260: '{"key":"6f5e903f662cc94fa026f0d06c13219b76db9260","record":["p81",1798699473.725,1,0.18999999999999995,[],"7",{"length":4},{"text":"t81"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    9f6b1998366554125d8b700b83eed19b76db9260: '{"key":"9f6b1998366554125d8b700b83eed19b76db9260","record":["p36",1798699473.725,0,0.36,[],"7",{"length":1},{"text":"t36"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,1,3.2944178991482036],"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    c96e2cf9f61b1a63727928c5ddfa519b76db9260: '{"key":"c96e2cf9f61b1a63727928c5ddfa519b76db9260","record":["p72",1798699473.725,1,0.28,[],"7",{"length":2},{"text":"t72"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,0,3.3806476181722767],"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
leadline:{mail}:archive:expiries:
  zset:
    6894dd56b20fc1cbffc2b15a0639919b76db9260: 1775001660.0
    6f5e903f662cc94fa026f0d06c13219b76db9260: 1775001660.0
    9f6b1998366554125d8b700b83eed19b76db9260: 1775001660.0
    c96e2cf9f61b1a63727928c5ddfa519b76db9260: 1775001660.0
leadline:{mail}:backlog:
  hash:
    26c927292d1c975bf2a18277d7bef: '["p572",1798699482.945,1,0.28,[],"7",{"length":5},{"text":"t572"},false]'
    38c6e055da8365eb84370cd3ec7f8: '["p63",1798699473.725,1,0.37,[],"7",{"length":0},{"text":"t63"},false]'
    45f20b7fe519e62be071ac5f44f24: '["p672",1798699493.233,1,0.28,[],"7",{"length":0},{"text":"t672"},false]'
    813e5bfce914b5e5565eee215d3e0: '["p472",1798699480.296,1,0.28,[],"7",{"length":3},{"text":"t472"},false]'
leadline:{mail}:bodies:
  hash:
    211c63e7f9b81a21b560e769332e8: '["p881",1798699495.481,1,0.18999999999999995,[],"7",{"length":6},{"text":"t881"},false]'
    2a761642e98b0dd3fa27490e03a8e: '["p809",1798699495.481,0,0.09,[],"7",{"length":4},{"text":"t809"},false]'
    786167795af2284c1be149c29016b: '["p845",1798699495.481,0,0.45,[],"7",{"length":5},{"text":"t845"},false]'
    92083feac9f3fc49d4bf25d53522b: '["p872",1798699495.481,1,0.28,[],"7",{"length":4},{"text":"t872"},false]'
    a6d598f537aae52b8adcfe5817a31: '["p854",1798699495.481,1,0.45999999999999996,[],"7",{"length":0},{"text":"t854"},false]'
    c8d96363e078388a843a60647ed09: '["p863",1798699495.481,1,0.37,[],"7",{"length":2},{"text":"t863"},false]'
    dd3ba448e3574e59fc198447f3c63: '["p827",1798699495.481,0,0.27,[],"7",{"length":1},{"text":"t827"},false]'
leadline:{mail}:cohort_labels:
  hash:
    '1': '{"228eec2ec76b7a56acb09d6e8fac9":[["228eec2ec76b7a56acb09d6e8fac9",0,1798699475.828,1,"7",{"length":"6"},"228eec2ec76b7a56acb07f10a3fd7"],1,null],"6d6462ef3d38774e6bf019511a036":[["6d6462ef3d38774e6bf019511a036",0,1798699475.828,0,"7",{"length":"3"},"6d6462ef3d38774e6bf0eadfe47e7"],0,3.068951592530392],"7531b8b2166c29770d771d463edc6":[["7531b8b2166c29770d771d463edc6",0,1798699477.072,1,"7",{"length":"6"},"7531b8b2166c29770d77de70c904e"],1,3.19401528377343],"4039a1cb6ad01e919e58194c286c8":[["4039a1cb6ad01e919e58194c286c8",0,1798699474.878,1,"7",{"length":"4"},"4039a1cb6ad01e919e58401f1ac55"],1,3.1015852052367734],"bded3feddf1f6cf550b91bb87a650":[["bded3feddf1f6cf550b91bb87a650",0,1798699477.072,0,"7",{"length":"1"},"bded3feddf1f6cf550b9d819ffcfb"],0,3.7860296800644218],"df9480755518fc7247040540fa64e":[["df9480755518fc7247040540fa64e",0,1798699474.878,0,"7",{"length":"5"},"df9480755518fc7247044d5623aec"],0,2.983279611719599],"178bc3b1c51ee299721eaf237bfc1":[["178bc3b1c51ee299721eaf237bfc1",0,1798699477.072,1,"7",{"length":"3"},"178bc3b1c51ee299721e470639a07"],1,3.458974787346106],"8528df2c5e2340f7bf0090252d4c6":[["8528df2c5e2340f7bf0090252d4c6",0,1798699474.878,0,"7",{"length":"3"},"8528df2c5e2340f7bf00661d6d9e1"],0,3.0259046467899546],"5706d1c7d41aabc0d159ef5a6f4b9":[["5706d1c7d41aabc0d159ef5a6f4b9",0,1798699474.878,1,"7",{"length":"6"},"5706d1c7d41aabc0d15958776647c"],1,null],"bf09d365b1ee87eaf08075ad9ee69":[["bf09d365b1ee87eaf08075ad9ee69",0,1798699475.829,1,"7",{"length":"1"},"bf09d365b1ee87eaf08045b005261"],1,3.188163994503958],"01a117b51d81a2f82b246017bfc02":[["01a117b51d81a2f82b246017bfc02",0,1798699475.828,0,"7",{"length":"5"},"01a117b51d81a2f82b2446a5e97af"],0,2.9735530902123166],"c6eca14bcf40c1e25aa73c9055145":[["c6eca14bcf40c1e25aa73c9055145",0,1798699480.296,1,"7",{"length":"5"},"c6eca14bcf40c1e25aa7eeaba7ad3"],1,null],"8929b064f11d6dcda06133401364f":[["8929b064f11d6dcda06133401364f",0,1798699480.296,0,"7",{"length":"3"},"8929b064f11d6dcda0615a004103b"],0,4.642316972155829],"18bca19ddfeac7abcaf0b059b3313":[["18bca19ddfeac7abcaf0b059b3313",0,1798699480.296,1,"7",{"length":"1"},"18bca19ddfeac7abcaf04ec1a053e"],1,2.784603166691659],"1a03c5cc5322590aafdaaabc7ab6e":[["1a03c5cc5322590aafdaaabc7ab6e",0,1798699482.944,0,"7",{"length":"5"},"1a03c5cc5322590aafdad8f1849cb"],0,4.797182118513613],"868a2cfa89255717428f814984a33":[["868a2cfa89255717428f814984a33",0,1798699482.945,1,"7",{"length":"1"},"868a2cfa89255717428f831a4cdcb"],0,2.945215113236955],"ee150abbe0f09d7a587c58b725a43":[["ee150abbe0f09d7a587c58b725a43",0,1798699482.945,0,"7",{"length":"6"},"ee150abbe0f09d7a587c8eddccd03"],0,2.8880987184201232]}'
leadline:{mail}:cohort_labels:expiries:
  zset:
    '1': 1801291680.0
leadline:{mail}:cohort_rows:
  hash:
    1/0: '[["d72a1d870f3d7668f5716d131a737",8022137472511,1798699474.878,0,"7",{"length":"6"},"d72a1d870f3d7668f5719d87840d1"],["6433dc7c4ebcf523b9e501c54e364",5621308335454,1798699477.072,0,"7",{"length":"0"},"6433dc7c4ebcf523b9e52ea9bd2fb"],["8929b064f11d6dcda06133401364f",10168825534269,1798699480.296,0,"7",{"length":"3"},"8929b064f11d6dcda0615a004103b"],["2b49582573b8d7da727d0d6a45ff8",2651196528786,1798699482.944,0,"7",{"length":"0"},"2b49582573b8d7da727d6849e3d7f"]]'
leadline:{mail}:cohort_rows:expiries:
  zset:
    1/0: 1801291680.0
leadline:{mail}:cohorts:
  hash:
    '1': '{"number":1,"bounds":[1798699440.0,1798699500.0],"span":1798699440.0,"expires_at":1801291680.0,"rank_limit":13558146582660,"rows":4,"newest":1798699482.944,"is_counted":false}'
leadline:{mail}:core:
  hash:
    core: '{"classes":["ham","spam"],"started_at":1767225600.0,"saved_at":1767226020.0,"format":2,"error_limit":0.2,"round":7,"accounts":{"audit":{"requests_total":21,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":21,"forfeited":0.0,"published":[0.0,0],"rewound_from":[]},"verify":{"requests_total":7,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":7,"forfeited":0.0,"published":[0.0,0],"rewound_from":[]}},"traffic":{"hours":{"490896":[70,0,0]},"batch":null,"peak":10.0,"recent_traffic":15.80534130840405,"recent_usual":0.0,"recent_seconds":94.83204785042429},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":1767225960.0,"revised_at":1767225960.000002},"rollouts":{"shares":{"7":1.0},"serving":["7"],"restarts":[],"retired":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"counted_by":"(''ham'', None, 180.0)","cohorts_opened":1,"window":[],"covers_until":null,"rows_total":12,"repeats":0.0,"outcomes_total":10,"stamped":0.0,"unmatched_total":0,"feed":{"last_at":1767225960.0000038,"gaps":[]},"dropped_until":0.0,"dropped_at":0.0,"lost_at":null},"comparison":{"subject":[],"started_at":null,"counts":{"pairs":0.0,"squared_weights":0.0,"disagreements":0.0,"levels":{},"last_seen":{}},"verdict":null,"decided_at":null,"asked_at":0.0},"predictions_total":70,"resent_predictions_total":0,"labels_total":{"skipped":3,"accepted":13,"late":4,"corrected":1,"duplicate":1,"outcome":10},"verified_positives":3,"verified_positives_total":3,"verified_value":0.0,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"waiting_since":1767226020.0,"ids_repeated_at":null}'
leadline:{mail}:counters:
  hash:
    stale: '1'
leadline:{mail}:early_labels:
  hash:
    '1': '[[0,1798699489.916,"",null,"never predicted","human",null,false],1767225960.0000029]'
leadline:{mail}:early_outcomes:
  hash:
    1a03c5cc5322590aafda: '[1767225960.0000038,[[1798699491.063,1]],[]]'
    1bdae948d7df11921e08: '[1767225960.0000038,[[1798699491.061,1]],[]]'
    26c927292d1c975bf2a1: '[1767225960.0000038,[[1798699491.063,1]],[]]'
    2c8f3cf6ff1c516bc21b: '[1767225960.0000038,[[1798699491.063,1]],[]]'
    4161dc9b2935a7c1805d: '[1767225960.0000038,[[1798699491.063,1]],[]]'
    6b6c483be99cd0dbc4be: '[1767225960.0000038,[[1798699491.063,1]],[]]'
    868a2cfa89255717428f: '[1767225960.0000038,[[1798699491.063,1]],[]]'
    adff243019607527290f: '[1767225960.0000038,[[1798699491.063,1]],[]]'
    ee150abbe0f09d7a587c: '[1767225960.0000038,[[1798699491.063,1]],[]]'
leadline:{mail}:gate:
  hash:
    offset:0d114b86d0b0426b87c5436448a1a13e/0: '36'
    offset:c24dc91bb0c145f19c2b42974ebd5fde/0: '121'
    offset:erasures: '1'
    rank_limit: '171579171382340'
    round: '8'
    top_limit: '-0.45000000000000001'
leadline:{mail}:history:
  hash:
    1767225600.000-1767225660.000: '{"bounds":[1767225600.0,1767225660.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,0.0,10.23455740431422,0.0,3.963305657250607,0.0,0.0,0.0,0.0,0.0,0.032511378845064685,5.4898304609058615,33.367348794437135,10.0,2.6500000000000004,0.1470872765899086],"outcomes":null,"awaits_outcomes":false}'
    1767225660.000-1767225720.000: '{"bounds":[1767225660.0,1767225720.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,9.110769463746326,9.110769463746326,3.1587456058687886,-3.6834796952994555,4.573888383196671,2.0119029772630803,-2.4682433822873846,3.0624413242371116,0.11483029686419731,4.45558896211324,34.97434678732384,10.0,2.6500000000000004,0.4499422329187891],"outcomes":null,"awaits_outcomes":false}'
    1767225720.000-1767225780.000: '{"bounds":[1767225720.0,1767225780.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,9.230668677246666,9.230668677246666,2.853110648206016,-3.1483260621877527,3.3504263432233303,2.0241976594906346,-2.120856076987729,2.2534182228540285,0.08654459578834034,4.263350147903523,34.89489132085275,10.0,2.6500000000000004,0.520983667109249],"outcomes":null,"awaits_outcomes":false}'
    1767225780.000-1767225840.000: '{"bounds":[1767225780.0,1767225840.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,10.439019751183958,10.439019751183958,3.5399567404918715,-3.0298671955592043,3.237900682727828,2.133682518118909,-2.1405737219587033,2.273068802078742,0.058081264648791035,5.14993632314238,33.467450150201685,10.0,2.6500000000000004,0.30252620183960477],"outcomes":null,"awaits_outcomes":false}'
    1767225840.000-1767225900.000: '{"bounds":[1767225840.0,1767225900.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,10.328282830357985,7.426920138847487,1.9452671493749998,-1.2087194496159295,0.9218841154228279,1.4254727251105397,-0.8170436619735981,0.6033271408391865,0.057490384834449536,3.317061434107252,34.37907679687122,10.0,2.6500000000000004,0.119455561554868],"outcomes":null,"awaits_outcomes":false}'
    1767225900.000-1767225960.000: '{"bounds":[1767225900.0,1767225960.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,10.630495950170692,10.630495950170692,2.233438483925157,0.70309319883863,5.1641706712823785,2.105761965589859,0.4301236735484135,3.416839388492097,0.057085259528513746,3.72342326469261,34.2993010203518,10.0,2.6500000000000004,0.548231997886763],"outcomes":null,"awaits_outcomes":false}'
    1767225960.000-1767226020.000: '{"bounds":[1767225960.0,1767226020.0],"counts":[10,10,2650000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":false}'
    1798699440.000-1798699500.000: '{"bounds":[1798699440.0,1798699500.0],"counts":[0,0,0],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":true}'
leadline:{mail}:history:expiries:
  zset:
    1767225600.000-1767225660.000: 1773225660.0
    1767225660.000-1767225720.000: 1773225720.0
    1767225720.000-1767225780.000: 1773225780.0
    1767225780.000-1767225840.000: 1773225840.0
    1767225840.000-1767225900.000: 1773225900.0
    1767225900.000-1767225960.000: 1773225960.0
    1767225960.000-1767226020.000: 1773226020.0
    1798699440.000-1798699500.000: 1804699500.0
leadline:{mail}:in_both:
  set:
  - 211c63e7f9b81a21b560e769332e8
  - 92083feac9f3fc49d4bf25d53522b
  - a6d598f537aae52b8adcfe5817a31
  - c8d96363e078388a843a60647ed09
leadline:{mail}:inbox:
  list:
  - '{"remember":[[1798699440.0,1798699500.0],10168825534269,[["92083feac9f3fc49d4bf25d53522b",4034275227807,1798699495.481,1,"7",{"length":"4"},"92083feac9f3fc49d4bf5c8aed4bd"]]]}'
  - '{"label":[0,1798699496.809,"a","mail:fc1ffcb916b7a9552721e375578ed19b76e110a0:1",null,"human",null,false]}'
  - '{"erase":["p809"]}'
leadline:{mail}:latest_tasks:
  hash:
    01a117b51d81a2f82b24: '"01a117b51d81a2f82b246017bfc0219b76dd6720"'
    178bc3b1c51ee299721e: '"178bc3b1c51ee299721eaf237bfc119b76de5180"'
    18bca19ddfeac7abcaf0: '"18bca19ddfeac7abcaf0b059b331319b76df3be0"'
    1a03c5cc5322590aafda: '"1a03c5cc5322590aafdaaabc7ab6e19b76e02640"'
    228eec2ec76b7a56acb0: '"228eec2ec76b7a56acb09d6e8fac919b76dd6720"'
    2c21b76d2055211a47c5: '"2c21b76d2055211a47c52dde72af819b76df3be0"'
    4039a1cb6ad01e919e58: '"4039a1cb6ad01e919e58194c286c819b76dc7cc0"'
    4161dc9b2935a7c1805d: '"4161dc9b2935a7c1805da73c8f7fc19b76e02640"'
    5706d1c7d41aabc0d159: '"5706d1c7d41aabc0d159ef5a6f4b919b76dc7cc0"'
    6894dd56b20fc1cbffc2: '"6894dd56b20fc1cbffc2b15a0639919b76db9260"'
    6d6462ef3d38774e6bf0: '"6d6462ef3d38774e6bf019511a03619b76dd6720"'
    6f5e903f662cc94fa026: '"6f5e903f662cc94fa026f0d06c13219b76db9260"'
    6ff3f685f715dfa2b228: '"6ff3f685f715dfa2b228318f6bd7419b76de5180"'
    7531b8b2166c29770d77: '"7531b8b2166c29770d771d463edc619b76de5180"'
    8528df2c5e2340f7bf00: '"8528df2c5e2340f7bf0090252d4c619b76dc7cc0"'
    868a2cfa89255717428f: '"868a2cfa89255717428f814984a3319b76e02640"'
    8929b064f11d6dcda061: '"8929b064f11d6dcda06133401364f19b76df3be0"'
    9f6b1998366554125d8b: '"9f6b1998366554125d8b700b83eed19b76db9260"'
    bded3feddf1f6cf550b9: '"bded3feddf1f6cf550b91bb87a65019b76de5180"'
    bf09d365b1ee87eaf080: '"bf09d365b1ee87eaf08075ad9ee6919b76dd6720"'
    c6eca14bcf40c1e25aa7: '"c6eca14bcf40c1e25aa73c905514519b76df3be0"'
    c96e2cf9f61b1a637279: '"c96e2cf9f61b1a63727928c5ddfa519b76db9260"'
    cbddf9ed0cefe4454af6: '"cbddf9ed0cefe4454af6d347fe44a19b76e110a0"'
    df9480755518fc724704: '"df9480755518fc7247040540fa64e19b76dc7cc0"'
    ea7e883b2aac6593a30c: '"ea7e883b2aac6593a30c53f5c561c19b76e110a0"'
    ee150abbe0f09d7a587c: '"ee150abbe0f09d7a587c58b725a4319b76e02640"'
    fc1ffcb916b7a9552721: '"fc1ffcb916b7a9552721e375578ed19b76e110a0"'
leadline:{mail}:latest_tasks:expiries:
  zset:
    01a117b51d81a2f82b24: 1775001900.0
    178bc3b1c51ee299721e: 1775001960.0
    18bca19ddfeac7abcaf0: 1775002020.0
    1a03c5cc5322590aafda: 1775002080.0
    228eec2ec76b7a56acb0: 1775001900.0
    2c21b76d2055211a47c5: 1775002020.0
    4039a1cb6ad01e919e58: 1775001840.0
    4161dc9b2935a7c1805d: 1775002080.0
    5706d1c7d41aabc0d159: 1775001840.0
    6894dd56b20fc1cbffc2: 1775001780.0
    6d6462ef3d38774e6bf0: 1775001900.0
    6f5e903f662cc94fa026: 1775001780.0
    6ff3f685f715dfa2b228: 1775001960.0
    7531b8b2166c29770d77: 1775001960.0
    8528df2c5e2340f7bf00: 1775001840.0
    868a2cfa89255717428f: 1775002080.0
    8929b064f11d6dcda061: 1775002020.0
    9f6b1998366554125d8b: 1775001780.0
    bded3feddf1f6cf550b9: 1775001960.0
    bf09d365b1ee87eaf080: 1775001900.0
    c6eca14bcf40c1e25aa7: 1775002020.0
    c96e2cf9f61b1a637279: 1775001780.0
    cbddf9ed0cefe4454af6: 1775002140.0
    df9480755518fc724704: 1775001840.0
    ea7e883b2aac6593a30c: 1775002140.0
    ee150abbe0f09d7a587c: 1775002080.0
    fc1ffcb916b7a9552721: 1775002140.0
leadline:{mail}:ledger:
  hash:
    01a117b51d81a2f82b246017bfc0219b76dd6720: '{"key":"01a117b51d81a2f82b246017bfc0219b76dd6720","record":["p236",1798699475.828,0,0.36,[],"7",{"length":5},{"text":"t236"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798699478.631,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,1,2.9735530902123166],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    178bc3b1c51ee299721eaf237bfc119b76de5180: '{"key":"178bc3b1c51ee299721eaf237bfc119b76de5180","record":["p381",1798699477.072,1,0.18999999999999995,[],"7",{"length":3},{"text":"t381"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798699478.631,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,0,3.458974787346106],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    18bca19ddfeac7abcaf0b059b331319b76df3be0: '{"key":"18bca19ddfeac7abcaf0b059b331319b76df3be0","record":["p463",1798699480.296,1,0.37,[],"7",{"length":1},{"text":"t463"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798699481.669,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[5,2,2.784603166691659],"target":1,"labelled_at":1767225900.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    1a03c5cc5322590aafdaaabc7ab6e19b76e02640: '{"key":"1a03c5cc5322590aafdaaabc7ab6e19b76e02640","record":["p509",1798699482.944,0,0.09,[],"7",{"length":5},{"text":"t509"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798699487.54,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[6,1,4.797182118513613],"target":1,"labelled_at":1767225960.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    228eec2ec76b7a56acb09d6e8fac919b76dd6720: '{"key":"228eec2ec76b7a56acb09d6e8fac919b76dd6720","record":["p272",1798699475.828,1,0.28,[],"7",{"length":6},{"text":"t272"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798699478.631,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    2c21b76d2055211a47c52dde72af819b76df3be0: '{"key":"2c21b76d2055211a47c52dde72af819b76df3be0","record":["p427",1798699480.296,0,0.27,[],"7",{"length":0},{"text":"t427"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"skipped","annotations":[[null,1798699481.669,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[5,0,2.901362691510497],"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    4039a1cb6ad01e919e58194c286c819b76dc7cc0: '{"key":"4039a1cb6ad01e919e58194c286c819b76dc7cc0","record":["p172",1798699474.878,1,0.28,[],"7",{"length":4},{"text":"t172"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798699478.631,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,0,3.1015852052367734],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    4161dc9b2935a7c1805da73c8f7fc19b76e02640: '{"key":"4161dc9b2935a7c1805da73c8f7fc19b76e02640","record":["p581",1798699482.945,1,0.18999999999999995,[],"7",{"length":0},{"text":"t581"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"skipped","annotations":[[null,1798699487.536,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    5706d1c7d41aabc0d159ef5a6f4b919b76dc7cc0: '{"key":"5706d1c7d41aabc0d159ef5a6f4b919b76dc7cc0","record":["p181",1798699474.878,1,0.18999999999999995,[],"7",{"length":6},{"text":"t181"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798699478.631,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    6d6462ef3d38774e6bf019511a03619b76dd6720: '{"key":"6d6462ef3d38774e6bf019511a03619b76dd6720","record":["p227",1798699475.828,0,0.27,[],"7",{"length":3},{"text":"t227"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798699478.631,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,2,3.068951592530392],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    6ff3f685f715dfa2b228318f6bd7419b76de5180: '{"key":"6ff3f685f715dfa2b228318f6bd7419b76de5180","record":["p372",1798699477.072,1,0.28,[],"7",{"length":1},{"text":"t372"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"skipped","annotations":[[null,1798699478.631,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    7531b8b2166c29770d771d463edc619b76de5180: '{"key":"7531b8b2166c29770d771d463edc619b76de5180","record":["p363",1798699477.072,1,0.37,[],"7",{"length":6},{"text":"t363"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798699478.631,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,1,3.19401528377343],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    8528df2c5e2340f7bf0090252d4c619b76dc7cc0: '{"key":"8528df2c5e2340f7bf0090252d4c619b76dc7cc0","record":["p136",1798699474.878,0,0.36,[],"7",{"length":3},{"text":"t136"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798699478.631,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,1,3.0259046467899546],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    868a2cfa89255717428f814984a3319b76e02640: '{"key":"868a2cfa89255717428f814984a3319b76e02640","record":["p554",1798699482.945,1,0.45999999999999996,[],"7",{"length":1},{"text":"t554"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798699488.784,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false},{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[6,2,2.945215113236955],"target":1,"labelled_at":1767225960.000001,"value":0.0,"screened":null,"announced":2,"override":null}'
    8929b064f11d6dcda06133401364f19b76df3be0: '{"key":"8929b064f11d6dcda06133401364f19b76df3be0","record":["p409",1798699480.296,0,0.09,[],"7",{"length":3},{"text":"t409"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[0,1798699481.669,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[5,1,4.642316972155829],"target":1,"labelled_at":1767225900.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    bded3feddf1f6cf550b91bb87a65019b76de5180: '{"key":"bded3feddf1f6cf550b91bb87a65019b76de5180","record":["p309",1798699477.072,0,0.09,[],"7",{"length":1},{"text":"t309"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798699478.631,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,2,3.7860296800644218],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    bf09d365b1ee87eaf08075ad9ee6919b76dd6720: '{"key":"bf09d365b1ee87eaf08075ad9ee6919b76dd6720","record":["p281",1798699475.829,1,0.18999999999999995,[],"7",{"length":1},{"text":"t281"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798699478.631,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,0,3.188163994503958],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    c6eca14bcf40c1e25aa73c905514519b76df3be0: '{"key":"c6eca14bcf40c1e25aa73c905514519b76df3be0","record":["p481",1798699480.296,1,0.18999999999999995,[],"7",{"length":5},{"text":"t481"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798699481.669,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225900.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
    cbddf9ed0cefe4454af6d347fe44a19b76e110a0: '{"key":"cbddf9ed0cefe4454af6d347fe44a19b76e110a0","record":["p663",1798699493.233,1,0.37,[],"7",{"length":5},{"text":"t663"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[7,0,4.666161092445946],"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    df9480755518fc7247040540fa64e19b76dc7cc0: '{"key":"df9480755518fc7247040540fa64e19b76dc7cc0","record":["p145",1798699474.878,0,0.45,[],"7",{"length":5},{"text":"t145"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798699478.631,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,2,2.983279611719599],"target":1,"labelled_at":1767225840.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    ea7e883b2aac6593a30c53f5c561c19b76e110a0: '{"key":"ea7e883b2aac6593a30c53f5c561c19b76e110a0","record":["p627",1798699493.233,0,0.27,[],"7",{"length":4},{"text":"t627"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[7,1,5.555028877689891],"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
    ee150abbe0f09d7a587c58b725a4319b76e02640: '{"key":"ee150abbe0f09d7a587c58b725a4319b76e02640","record":["p545",1798699482.945,0,0.45,[],"7",{"length":6},{"text":"t545"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798699488.784,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[6,0,2.8880987184201232],"target":1,"labelled_at":1767225960.000001,"value":0.0,"screened":null,"announced":0,"override":null}'
    fc1ffcb916b7a9552721e375578ed19b76e110a0: '{"key":"fc1ffcb916b7a9552721e375578ed19b76e110a0","record":["p681",1798699493.233,1,0.18999999999999995,[],"7",{"length":2},{"text":"t681"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"value":0.0,"screened":null,"announced":0,"override":null}'
leadline:{mail}:notes:
  hash:
    export:mail:868a2cfa89255717428f814984a3319b76e02640:2: '1'
    export:mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: '1'
    export:mail:ea7e883b2aac6593a30c53f5c561c19b76e110a0:1: '1'
    export:mail:fc1ffcb916b7a9552721e375578ed19b76e110a0:1: '1'
    import:cbddf9ed0cefe4454af6d347fe44a19b76e110a0: '[[1,1,null,1767226020.0]]'
    label-studio:2026-01-01T00:00:00Z:mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: '{"request_id":"mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1","expires_at":1767226140.0,"task":1,"add_after":0.0,"sent":null,"was_labelled":false}'
    review:mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: reviewer
leadline:{mail}:notes:expiries:
  zset:
    export:mail:868a2cfa89255717428f814984a3319b76e02640:2: 1767226140.0
    export:mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: 1767226140.0
    export:mail:ea7e883b2aac6593a30c53f5c561c19b76e110a0:1: 1767226140.0
    export:mail:fc1ffcb916b7a9552721e375578ed19b76e110a0:1: 1767226140.0
    import:cbddf9ed0cefe4454af6d347fe44a19b76e110a0: 1775002020.0
    label-studio:2026-01-01T00:00:00Z:mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: 1767226740.0
    review:mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: 1767226140.0
leadline:{mail}:outbox:
  hash:
    mail:868a2cfa89255717428f814984a3319b76e02640:2: '["mail:868a2cfa89255717428f814984a3319b76e02640:2","audit","p554",1767226020.0]'
    mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: '["mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1","audit","p663",1767226020.0]'
    mail:ea7e883b2aac6593a30c53f5c561c19b76e110a0:1: '["mail:ea7e883b2aac6593a30c53f5c561c19b76e110a0:1","audit","p627",1767226020.0]'
    mail:fc1ffcb916b7a9552721e375578ed19b76e110a0:1: '["mail:fc1ffcb916b7a9552721e375578ed19b76e110a0:1","verify","p681",1767226020.0]'
leadline:{mail}:outcome_items:
  hash:
    2b49582573b8d7da727d: '[{"1":[[1798699482.944,"7"]]},[[1798699491.063,1]]]'
    6433dc7c4ebcf523b9e5: '[{"1":[[1798699477.072,"7"]]},[]]'
    8929b064f11d6dcda061: '[{"1":[[1798699480.296,"7"]]},[]]'
    d72a1d870f3d7668f571: '[{"1":[[1798699474.878,"7"]]},[]]'
leadline:{mail}:outcome_items:expiries:
  zset:
    2b49582573b8d7da727d: 1801291680.0
    6433dc7c4ebcf523b9e5: 1801291680.0
    8929b064f11d6dcda061: 1801291680.0
    d72a1d870f3d7668f571: 1801291680.0
leadline:{mail}:requests:
  hash:
    mail:868a2cfa89255717428f814984a3319b76e02640:2: '{"request_id":"mail:868a2cfa89255717428f814984a3319b76e02640:2","id":"p554","model":"mail","classes":["ham","spam"],"payload":{"text":"t554"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1: '{"request_id":"mail:cbddf9ed0cefe4454af6d347fe44a19b76e110a0:1","id":"p663","model":"mail","classes":["ham","spam"],"payload":{"text":"t663"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:ea7e883b2aac6593a30c53f5c561c19b76e110a0:1: '{"request_id":"mail:ea7e883b2aac6593a30c53f5c561c19b76e110a0:1","id":"p627","model":"mail","classes":["ham","spam"],"payload":{"text":"t627"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:fc1ffcb916b7a9552721e375578ed19b76e110a0:1: '{"request_id":"mail:fc1ffcb916b7a9552721e375578ed19b76e110a0:1","id":"p681","model":"mail","classes":["ham","spam"],"payload":{"text":"t681"},"expires_at":"2026-01-01T00:09:00Z"}'
leadline:{mail}:revision:
  string: '24'
leadline:{mail}:rounds:
  hash:
    '2': '{"number":2,"end":1767225720.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.31587456058687885,0.017224544529629595,2.09846080723943,0.8357763653868058,1.0853772522145464,0.04499422329187891,3.3204897345874933],"level_set":0.0,"strata":[{"name":"1767225660.000-1767225720.000/39287979","bounds":[1767225660.0,1767225720.0],"period":[1767225660.0,1767225720.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.1587456058687886,0.0,0.0,0.0,0.0,0.0,0.11483029686419731,4.45558896211324,34.97434678732384,10.0,2.6500000000000004,0.4499422329187891],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"4039a1cb6ad01e919e58194c286c819b76dc7cc0","stratum":0,"weight":3.1015852052367734,"forecast":0.3461005129151342,"timestamp":1798699474.878,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"4"},"label":1,"offset":0.0},{"task":"8528df2c5e2340f7bf0090252d4c619b76dc7cc0","stratum":0,"weight":3.0259046467899546,"forecast":0.4022132215005948,"timestamp":1798699474.878,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0,"offset":0.0},{"task":"df9480755518fc7247040540fa64e19b76dc7cc0","stratum":0,"weight":2.983279611719599,"forecast":0.4669225785963422,"timestamp":1798699474.878,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"5"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '3': '{"number":3,"end":1767225780.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.2853110648206016,0.01298168936825105,2.093693479251165,0.7254650529762691,1.0454252665775816,0.0520983667109249,3.277307863189659],"level_set":0.0,"strata":[{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.853110648206016,0.0,0.0,0.0,0.0,0.0,0.08654459578834034,4.263350147903523,34.89489132085275,10.0,2.6500000000000004,0.520983667109249],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"bf09d365b1ee87eaf08075ad9ee6919b76dd6720","stratum":0,"weight":3.188163994503958,"forecast":0.2840428170230246,"timestamp":1798699475.829,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"1"},"label":1,"offset":0.0},{"task":"01a117b51d81a2f82b246017bfc0219b76dd6720","stratum":0,"weight":2.9735530902123166,"forecast":0.40662076140728426,"timestamp":1798699475.828,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"5"},"label":0,"offset":0.0},{"task":"6d6462ef3d38774e6bf019511a03619b76dd6720","stratum":0,"weight":3.068951592530392,"forecast":0.33680640676971446,"timestamp":1798699475.828,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '4': '{"number":4,"end":1767225840.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.35399567404918714,0.008712189697318655,2.0080470090121008,0.8967640512950843,1.3051385080024995,0.030252620183960476,2.271617808038653],"level_set":0.0,"strata":[{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.5399567404918715,0.0,0.0,0.0,0.0,0.0,0.058081264648791035,5.14993632314238,33.467450150201685,10.0,2.6500000000000004,0.30252620183960477],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"178bc3b1c51ee299721eaf237bfc119b76de5180","stratum":0,"weight":3.458974787346106,"forecast":0.27479704590478043,"timestamp":1798699477.072,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"3"},"label":1,"offset":0.0},{"task":"7531b8b2166c29770d771d463edc619b76de5180","stratum":0,"weight":3.19401528377343,"forecast":0.417473921175893,"timestamp":1798699477.072,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1,"offset":0.0},{"task":"bded3feddf1f6cf550b91bb87a65019b76de5180","stratum":0,"weight":3.7860296800644218,"forecast":0.1970225065198271,"timestamp":1798699477.072,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '5': '{"number":5,"end":1767225900.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.19452671493749998,0.00862355772516743,2.062744607812273,0.5482199756438788,0.8180955432071118,0.0119455561554868,2.7853901832934973],"level_set":0.0,"strata":[{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.9452671493749998,0.0,0.0,0.0,0.0,0.0,0.057490384834449536,3.317061434107252,34.37907679687122,10.0,2.6500000000000004,0.119455561554868],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"2c21b76d2055211a47c52dde72af819b76df3be0","stratum":0,"weight":2.901362691510497,"forecast":0.27565817539687676,"timestamp":1798699480.296,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"0"},"label":null,"offset":0.0},{"task":"8929b064f11d6dcda06133401364f19b76df3be0","stratum":0,"weight":4.642316972155829,"forecast":0.06355005312626504,"timestamp":1798699480.296,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0,"offset":0.0},{"task":"18bca19ddfeac7abcaf0b059b331319b76df3be0","stratum":0,"weight":2.784603166691659,"forecast":0.3281257345160663,"timestamp":1798699480.296,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"1"},"label":1,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '6': '{"number":6,"end":1767225960.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.22334384839251567,0.008562788929277062,2.057958061221108,0.6003780204475389,0.9241250782227715,0.0548231997886763,2.8783092711081677],"level_set":0.0,"strata":[{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.233438483925157,0.0,0.0,0.0,0.0,0.0,0.057085259528513746,3.72342326469261,34.2993010203518,10.0,2.6500000000000004,0.548231997886763],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"ee150abbe0f09d7a587c58b725a4319b76e02640","stratum":0,"weight":2.8880987184201232,"forecast":0.34646670063501367,"timestamp":1798699482.945,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"6"},"label":0,"offset":0.0},{"task":"1a03c5cc5322590aafdaaabc7ab6e19b76e02640","stratum":0,"weight":4.797182118513613,"forecast":0.06514678772344755,"timestamp":1798699482.944,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"5"},"label":0,"offset":0.0},{"task":"868a2cfa89255717428f814984a3319b76e02640","stratum":0,"weight":2.945215113236955,"forecast":0.3154169863513223,"timestamp":1798699482.945,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0,"offset":0.0}],"prepaid":0,"from_reserve":0}'
    '7': '{"number":7,"end":1767226020.0,"restart":false,"admitted":false,"counts":[10,10,2650000],"summary":[6,2,0.1947968827526124,0.004828681410941705,3.0301296868323537,0.8352342321026297,1.7828362744064679,0.0829204387484021,3.415877618662778],"level_set":0.0,"strata":[{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.947968827526124,0.0,0.0,0.0,0.0,0.0,0.03219120940627803,5.997996699278928,50.5021614472059,10.0,2.6500000000000004,0.829204387484021],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEDMFZZT0R/qP7ct8OYluQZAfhHW3G/GO0AAAAAAAAAUQJSXsrL4GvI/RTmaU9IACUCmylChNHc8QAAAAAAAABRAlJeysvga8j9FOZpT0gAJQKbKUKE0dzxAAAAAAAAAFEDMFZZT0R/qP7ct8OYluQZAfhHW3G/GO0A=","versions":{"7":[10.0,1.947968827526124,5.965805489872649,56.931293644379636]},"segments":{"length":{"0":[1.6666666666666667,0.2622592516920472,0.9383460558187664,8.743461429160194],"2":[1.6666666666666667,0.2042909957307666,0.841243950918645,9.48854894072994],"3":[1.6666666666666667,0.542458519391877,1.1990601087855846,7.128333338663738],"4":[1.6666666666666667,0.22002229555900496,0.8699030590146228,9.258381462816486],"5":[1.6666666666666667,0.3848353180583553,1.0850971063953512,7.776935154076576],"6":[1.6666666666666667,0.3341024470940727,1.0321552089396788,8.106501121758967]}},"packed_scores":"MFVV1T/YRoY+cjdwPzjlC0GamRk+QlVV1T+GTWE++LFeP1UiFEFmZuY+TFVV1T96D6s+qR2EPzu0AUGamRk/X1VV1T+Q3go/zXqZP08b5EBmZmY/Z1VV1T8jCcU+duSKP6fc+EBmZoY/eVVV1T+pMVE+w1tXPxnRF0HNzKw/"},"classes":null}],"rows":[{"task":"cbddf9ed0cefe4454af6d347fe44a19b76e110a0","stratum":0,"weight":4.666161092445946,"forecast":0.23090119083501318,"timestamp":1798699493.233,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"5"},"label":null,"offset":0.0},{"task":"ea7e883b2aac6593a30c53f5c561c19b76e110a0","stratum":0,"weight":5.555028877689891,"forecast":0.13201337733540297,"timestamp":1798699493.233,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null,"offset":0.0}],"prepaid":0,"from_reserve":0}'
leadline:{mail}:sample:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3963305657250607,0.004876706826759703,2.002040927666228,0.9247393532050247,1.4021326097730362,0.014708727658990861,2.1356951321962434],"level_set":0.0,"strata":[{"name":"1767225600.000-1767225660.000/39287979","bounds":[1767225600.0,1767225660.0],"period":[1767225600.0,1767225660.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.963305657250607,0.0,0.0,0.0,0.0,0.0,0.032511378845064685,5.4898304609058615,33.367348794437135,10.0,2.6500000000000004,0.1470872765899086],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"c96e2cf9f61b1a63727928c5ddfa519b76db9260","stratum":0,"weight":3.3806476181722767,"forecast":0.34476147602369844,"timestamp":1798699473.725,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"2"},"label":null,"offset":0.0},{"task":"9f6b1998366554125d8b700b83eed19b76db9260","stratum":0,"weight":3.2944178991482036,"forecast":0.4050226354133701,"timestamp":1798699473.725,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"1"},"label":null,"offset":0.0},{"task":"6894dd56b20fc1cbffc2b15a0639919b76db9260","stratum":0,"weight":3.5594918869937393,"forecast":0.2726715359098413,"timestamp":1798699473.725,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null,"offset":0.0}],"prepaid":0,"from_reserve":0}'
leadline:{mail}:sample:expiries:
  zset:
    '1': 1775001960.0
leadline:{mail}:sealed:bodies:
  hash:
    050e9d59ff07a45e46f7b12ac13ed: '["p754",1798699494.392,1,0.45999999999999996,[],"7",{"length":5},{"text":"t754"},false]'
    3c5b0888ad56501664845ab2d184e: '["p763",1798699494.392,1,0.37,[],"7",{"length":0},{"text":"t763"},false]'
    a591af384c25c8c3274cbb5983d73: '["p736",1798699494.392,0,0.36,[],"7",{"length":1},{"text":"t736"},false]'
    a9819251baeeac659ce4486de28e1: '["p745",1798699494.392,0,0.45,[],"7",{"length":3},{"text":"t745"},false]'
    c2115fcfa4b3eff5fe4f77ea13337: '["p772",1798699494.392,1,0.28,[],"7",{"length":2},{"text":"t772"},false]'
    ce58a24ab3ff2768eecae9514543e: '["p781",1798699494.392,1,0.18999999999999995,[],"7",{"length":4},{"text":"t781"},false]'
    e5db30a157035e3c51cde22c32f4f: '["p727",1798699494.392,0,0.27,[],"7",{"length":6},{"text":"t727"},false]'
    f85259564e95ef0bf8f8946c80e3e: '["p700",1798699494.389,0,0.0,[],"7",{"length":0},{"text":"t700"},false]'
    fc265aeeb236ec43d5b17d5b3ada4: '["p718",1798699494.392,0,0.18,[],"7",{"length":4},{"text":"t718"},false]'
leadline:{mail}:sealed:tally:
  hash:
    arrivals: '9'
    doubt: '2650000'
    doubt@1798699440.0: '2650000'
    predictions: '10'
    predictions@1798699440.0: '10'
    scored: '10'
    scored@1798699440.0: '10'
leadline:{mail}:sealed:uniform:
  zset:
    a591af384c25c8c3274cbb5983d73: 74221182342223.0
    a9819251baeeac659ce4486de28e1: 70830146775686.0
    c2115fcfa4b3eff5fe4f77ea13337: 27061669615228.0
    e5db30a157035e3c51cde22c32f4f: 61003773885126.0
    f85259564e95ef0bf8f8946c80e3e: 56640889979253.0
    fc265aeeb236ec43d5b17d5b3ada4: 100361757441437.0
leadline:{mail}:seen:
  hash:
    '4': '[1767225840.0,["6433dc7c4ebcf523b9e501c54e364","bded3feddf1f6cf550b91bb87a650","7531b8b2166c29770d771d463edc6","91662d9ce877c4d7b9da871e08231","178bc3b1c51ee299721eaf237bfc1","6ff3f685f715dfa2b228318f6bd74","98fa519a902cb32aa5312e93a3ba2"]]'
    '5': '[1767225900.0,["8929b064f11d6dcda06133401364f","c16bc76c67de695eb8c3caae0b96a","813e5bfce914b5e5565eee215d3e0","2c21b76d2055211a47c52dde72af8","c6eca14bcf40c1e25aa73c9055145","18bca19ddfeac7abcaf0b059b3313","c86318738d6eb2b2b7c03acd1cb2a","2919be5bd64b517a080494eea5404"]]'
    '6': '[1767225960.0,["2b49582573b8d7da727d0d6a45ff8","1a03c5cc5322590aafdaaabc7ab6e","adff243019607527290ff8e8a7772","26c927292d1c975bf2a18277d7bef","ee150abbe0f09d7a587c58b725a43","868a2cfa89255717428f814984a33","6b6c483be99cd0dbc4bec2b48bb4d","4161dc9b2935a7c1805da73c8f7fc"]]'
    '7': '[1767226020.0,["6ffa132ece103e44f405dda7f92ff","ea7e883b2aac6593a30c53f5c561c","fc1ffcb916b7a9552721e375578ed","cbddf9ed0cefe4454af6d347fe44a","f1d86ca7714c7610af039593a6fa7","78f29ceda526b1f112917a6c0dd56","45f20b7fe519e62be071ac5f44f24","3f7fe40f492e1d2e239cb0e8151c5"]]'
leadline:{mail}:sorted_queue:
  hash:
    178bc3b1c51ee299721eaf237bfc1: '[1798699477.072,0.81,0.682785163439706,0.0,[1,null],1767225840.0]'
    228eec2ec76b7a56acb09d6e8fac9: '[1798699475.828,0.72,0.6167874573602679,0.0,[1,null],null]'
    26c927292d1c975bf2a18277d7bef: '[1798699482.945,0.72,0.8047430455650743,0.0,[1,null],null]'
    4039a1cb6ad01e919e58194c286c8: '[1798699474.878,0.72,0.6254857723243665,0.0,[1,null],null]'
    4161dc9b2935a7c1805da73c8f7fc: '[1798699482.945,0.81,0.8774484987356429,0.0,[1,null],1767225960.0]'
    45f20b7fe519e62be071ac5f44f24: '[1798699493.233,0.72,0.8187589519147587,0.0,[1,null],null]'
    bf09d365b1ee87eaf08075ad9ee69: '[1798699475.829,0.81,0.6692758143985431,0.0,[1,null],1767225780.0]'
    c6eca14bcf40c1e25aa73c9055145: '[1798699480.296,0.81,0.8560145630231629,0.0,[1,null],1767225900.0]'
    fc1ffcb916b7a9552721e375578ed: '[1798699493.233,0.81,0.8748156794729801,0.0,[1,null],1767226020.0]'
leadline:{mail}:strata:
  hash:
    1767225720.000-1767225780.000/39287979: '{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.853110648206016,0.0,0.0,0.0,0.0,0.0,0.08654459578834034,4.263350147903523,34.89489132085275,10.0,2.6500000000000004,0.520983667109249],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkDeXidzW4j8PwbtkqwdQAVAXnbiYA81QkCrqqqqqqoKQK9Bt+b7HfE/8YXbtfZT+D/gMYcaIkElQKuqqqqqqgpAr0G35vsd8T/xhdu19lP4P+AxhxoiQSVAq6qqqqqqGkDeXidzW4j8PwbtkqwdQAVAXnbiYA81QkA=","versions":{"7":[10.0,2.853110648206016,4.176805552115183,54.62179771982765]},"segments":{"length":{"1":[3.3333333333333335,0.9336191915101318,1.4780414623624425,10.701600333184306],"3":[1.6666666666666667,0.5613440112828575,0.7702287855209732,5.114919320883987],"4":[1.6666666666666667,0.08403056157733929,0.35605463909323487,9.103632953304608],"5":[1.6666666666666667,0.6777012690121405,0.7936325280021554,4.955921817020528],"6":[1.6666666666666667,0.5964156148235465,0.7788481371363773,5.056010405544881]}},"packed_scores":"AFVV1T83GKw9y0y2PnuoEUEAAAAAOlVV1T88oes+GYQ8P8E5q0CamZk+QlVV1T8+tA8/ty1FP2uto0BmZuY+TFVV1T/VfS0/gCtLP+mWnkCamRk/cVVV1T+yrhg/l2JHP9bKoUCamZk/eVVV1T8aYvI+1Nw9PxEJqkDNzKw/"},"classes":[{"0":5,"1":4},{"1":1}]}'
    1767225780.000-1767225840.000/39287979: '{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,3.5399567404918715,0.0,0.0,0.0,0.0,0.0,0.058081264648791035,5.14993632314238,33.467450150201685,10.0,2.6500000000000004,0.30252620183960477],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqCkBD1ZT4vzbwP9nDx7qF9Pk/Nb9/m309KUCrqqqqqqoaQBnsotp0NgRAC7zdo9vBC0AS7/gkUQ83QKuqqqqqqhpAGeyi2nQ2BEALvN2j28ELQBLv+CRRDzdAq6qqqqqqCkBD1ZT4vzbwP9nDx7qF9Pk/Nb9/m309KUA=","versions":{"7":[10.0,3.5399567404918715,5.091855058493588,37.86029680064422]},"segments":{"length":{"0":[1.6666666666666667,0.6849958273825217,0.8875931499447759,5.333216775981477],"1":[3.3333333333333335,0.9134683333073947,1.5999901444002949,12.620098933548073],"3":[1.6666666666666667,0.4579950765079674,0.8167223673160856,5.764957978910177],"4":[1.6666666666666667,0.7877076346674995,0.8982804600572122,5.270591828673721],"6":[1.6666666666666667,0.6957898686264884,0.8892689367752209,5.3233588062890504]}},"packed_scores":"MFVV1T85IKg+Dg88P+3ryUCamRk+TFVV1T/jWy8/TjljP7apqkCamRk/X1VV1T81p0k/tfVlP7CoqEBmZmY/Z1VV1T9JHzI/IadjP/VYqkBmZoY/cVVV1T/zyBU/54ldP4njrkCamZk/eVVV1T9Vfuo+uBRRP4l6uEDNzKw/"},"classes":[{"0":3,"1":4},{"1":3}]}'
    1767225840.000-1767225900.000/39287979: '{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,1.9452671493749998,0.0,0.0,0.0,0.0,0.0,0.057490384834449536,3.317061434107252,34.37907679687122,10.0,2.6500000000000004,0.119455561554868],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEDDjHYsJ+roP4sX1Mfp1fc/CWDpbCo2N0AAAAAAAAAUQGSBDdy8qvI/478lMUpR/D8+Z/tedxYyQAAAAAAAABRAZIEN3Lyq8j/jvyUxSlH8Pz5n+153FjJAAAAAAAAAFEDDjHYsJ+roP4sX1Mfp1fc/CWDpbCo2N0A=","versions":{"7":[10.0,1.945267149375,3.259571049272804,46.42316972155829]},"segments":{"length":{"0":[1.6666666666666667,0.45943029232812793,0.632744177540358,4.835604485850829],"1":[1.6666666666666667,0.5468762241934438,0.6557204203909338,4.641005277819431],"3":[3.3333333333333335,0.5038112973575525,0.971863775889763,15.474389907186097],"5":[3.3333333333333335,0.43514933549587587,0.9992426754517485,12.21929439353666]}},"packed_scores":"MFVV1T/i6tg92Pe4PhqX90CamRk+OlVV1T+PWlo+Vc79PjuCw0CamZk+QlVV1T9zOus+hvshP0a9mkBmZuY+Z1VV1T8VAAw/S90nPx6DlEBmZoY/cVVV1T/VuMs+JFAcPwrYoECamZk/eVVV1T86PWM+NOcAP6TvwEDNzKw/"},"classes":[{"0":4,"1":4},{"1":2}]}'
    1767225900.000-1767225960.000/39287979: '{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.233438483925157,0.0,0.0,0.0,0.0,0.0,0.057085259528513746,3.72342326469261,34.2993010203518,10.0,2.6500000000000004,0.548231997886763],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkCEZx+VTrv2P9R14nniAgNA03pK2TD7P0CrqqqqqqoKQIb0g9G2Aeo/KER/Fo2j9D9qjLnA9zcnQKuqqqqqqgpAhvSD0bYB6j8oRH8WjaP0P2qMucD3NydAq6qqqqqqGkCEZx+VTrv2P9R14nniAgNA03pK2TD7P0A=","versions":{"7":[10.0,2.233438483925157,3.666338005164096,47.971821185136136]},"segments":{"length":{"0":[1.6666666666666667,0.3780067099981509,0.6447643088739801,5.343387411611164],"1":[1.6666666666666667,0.5256949772522039,0.7000476170763321,4.908691855394926],"4":[1.6666666666666667,0.3567000484013414,0.6336840501601079,5.433764318908249],"5":[3.3333333333333335,0.3955922472151048,0.975312826338014,15.990607061712046],"6":[1.6666666666666667,0.5774445010583561,0.7125292027156622,4.813497864033539]}},"packed_scores":"MFVV1T8iXt49NVfFPofZ/0CamRk+OlVV1T8YisE+Rg8lPwj9qkCamZk+TFVV1T9kobY+HjkiP2bhrUCamRk/VFVV1T9n0xM/UGg2Py0ImkAAAEA/X1VV1T/ykwY/UjYzPwEUnUBmZmY/cVVV1T+J85I+fwIXP76/uUCamZk/"},"classes":[{"0":4,"1":4},{}]}'
    1767225960.000-1767226020.000/39287979: '{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[10,10,2650000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":4,"1":4},{"1":2}]}'
leadline:{mail}:tally:
  hash:
    arrivals: '7'
    doubt: '2650000'
    doubt@1798699440.0: '2650000'
    predictions: '10'
    predictions@1798699440.0: '10'
    scored: '10'
    scored@1798699440.0: '10'
leadline:{mail}:top:
  zset:
    000000000003786167795af2284c1be149c29016b: -0.45
    000000000004a6d598f537aae52b8adcfe5817a31: -1.54
    000000000005c8d96363e078388a843a60647ed09: -1.63
    00000000000692083feac9f3fc49d4bf25d53522b: -1.72
    000000000007211c63e7f9b81a21b560e769332e8: -1.81
leadline:{mail}:uniform:
  zset:
    211c63e7f9b81a21b560e769332e8: 108523569443516.0
    2a761642e98b0dd3fa27490e03a8e: 171579171382340.0
    92083feac9f3fc49d4bf25d53522b: 4034275227807.0
    a6d598f537aae52b8adcfe5817a31: 67113418854584.0
    c8d96363e078388a843a60647ed09: 158563125544137.0
    dd3ba448e3574e59fc198447f3c63: 17013388317237.0
leadline:{mail}:views:
  hash:
    events: '{"events":[{"kind":"version","time":1767225660.0,"text":"Version 7 was first seen","until":null,"usual_error":null,"usual_confidence":null}],"versions":["7"],"settings":{"classes":{"digest":"b2d39a990c157c99","shown":"ham, spam"},"window":{"digest":"8dbebe680a367e89","shown":"4 min"},"error_limit":{"digest":"4c28d9ddb5aa210d","shown":"0.2"},"label_timeout":{"digest":"5d35026b8137a2af","shown":"2 min"},"second_opinions":{"digest":"2dec20237ee10e83","shown":"true"},"segments":{"digest":"b78997930cbce404","shown":"length"},"audit.budget":{"digest":"0d43f506f90a6098","shown":"3/round"},"verify.budget":{"digest":"cc76adee993f374b","shown":"1/round"},"verify.target":{"digest":"1edbab04826fbf9e","shown":"spam"},"outcomes.matures_after":{"digest":"a2514852ec6e147d","shown":"3 min"},"outcomes.default":{"digest":"7de8340c8eec372d","shown":"ham"},"outcomes.keep":{"digest":"7c167b0b3e769fdb","shown":"4/minute"},"pool.uniform":{"digest":"1b3d182df7f1004c","shown":"6"},"pool.top":{"digest":"8b54089fee8d99a0","shown":"5"},"pool.backlog":{"digest":"711d7b067f3018b6","shown":"4"}}}'
    report: '{"model":"mail","updated_at":1767226020.0,"fresh_until":1767226200.0,"failure":null,"health":"uncertain","health_reason":"Too few labels to judge the model by: the estimate rests on 11 labels.","conditions":{},"findings":[],"data_warnings":{},"covers_until":1767225960.0,"error":0.16765595244326295,"lower":0.00728520371616016,"upper":0.31151087815627354,"estimate_labels":11,"retired_versions":[],"audit":0.08434853776289294,"confidence":0.265,"level_set":0.0,"error_limit":0.2,"breached":false,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":1.0,"verification":{"labels":2,"found":2,"found_by_audit":4,"value":null,"total_value":null,"valued_share":null,"sorted_yield":{"value":1.0,"lower":1.0,"upper":1.0},"sorted_value":null},"estimates":[{"name":"average_precision","labels":{},"value":0.9604468285309934,"lower":0.33223479632440533,"upper":1.0},{"name":"calibration_error","labels":{},"value":0.11799558115259862,"lower":0.0,"upper":0.5379626511999778},{"name":"calibration_traffic_ratio","labels":{"score":"0.0-0.1"},"value":0.16666666766007743,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.0-0.1"},"value":0.06750000308454039,"lower":null,"upper":null},{"name":"calibration_observed_ratio","labels":{"score":"0.0-0.1"},"value":0.0,"lower":0.0,"upper":0.8643429299300787},{"name":"calibration_traffic_ratio","labels":{"score":"0.1-0.2"},"value":0.12500000149011614,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.1-0.2"},"value":0.18000000715255737,"lower":null,"upper":null},{"name":"calibration_traffic_ratio","labels":{"score":"0.2-0.3"},"value":0.08333333233992257,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.2-0.3"},"value":0.2699999992847442,"lower":null,"upper":null},{"name":"calibration_observed_ratio","labels":{"score":"0.2-0.3"},"value":0.0,"lower":0.0,"upper":0.9244548894277073},{"name":"calibration_traffic_ratio","labels":{"score":"0.3-0.4"},"value":0.12500000149011614,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.3-0.4"},"value":0.36000001430511475,"lower":null,"upper":null},{"name":"calibration_observed_ratio","labels":{"score":"0.3-0.4"},"value":0.0834607146822548,"lower":0.0,"upper":0.8826556182000983},{"name":"calibration_traffic_ratio","labels":{"score":"0.4-0.5"},"value":0.041666666169961286,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.4-0.5"},"value":0.45000001072883633,"lower":null,"upper":null},{"name":"calibration_observed_ratio","labels":{"score":"0.4-0.5"},"value":0.0,"lower":0.0,"upper":0.9903207156209323},{"name":"calibration_traffic_ratio","labels":{"score":"0.5-0.6"},"value":0.08333333233992257,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.5-0.6"},"value":0.5399999985694884,"lower":null,"upper":null},{"name":"calibration_observed_ratio","labels":{"score":"0.5-0.6"},"value":0.0,"lower":0.0,"upper":0.9710103529619016},{"name":"calibration_traffic_ratio","labels":{"score":"0.6-0.7"},"value":0.08333333233992257,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.6-0.7"},"value":0.6299999864101407,"lower":null,"upper":null},{"name":"calibration_observed_ratio","labels":{"score":"0.6-0.7"},"value":1.0,"lower":0.05651257720123788,"upper":1.0},{"name":"calibration_traffic_ratio","labels":{"score":"0.7-0.8"},"value":0.16666666467984514,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.7-0.8"},"value":0.7200000457763682,"lower":null,"upper":null},{"name":"calibration_traffic_ratio","labels":{"score":"0.8-0.9"},"value":0.12500000149011614,"lower":null,"upper":null},{"name":"calibration_score_ratio","labels":{"score":"0.8-0.9"},"value":0.8100000381469726,"lower":null,"upper":null},{"name":"calibration_observed_ratio","labels":{"score":"0.8-0.9"},"value":1.0,"lower":0.1311258850041943,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"precision"},"value":0.9978954482005329,"lower":0.4783425218519808,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"recall"},"value":0.866596333789463,"lower":0.6360337093958145,"upper":0.9912453819413146},{"name":"class_ratio","labels":{"class":"ham","metric":"f1"},"value":0.9276227927299224,"lower":0.5621744959343324,"upper":0.9945673820245421},{"name":"class_ratio","labels":{"class":"ham","metric":"prevalence"},"value":0.6237352733134702,"lower":0.3069102121460042,"upper":0.8503275865570467},{"name":"class_ratio","labels":{"class":"spam","metric":"precision"},"value":0.8184540242803311,"lower":0.4026680225616297,"upper":0.9895839363466081},{"name":"class_ratio","labels":{"class":"spam","metric":"recall"},"value":0.9969703097920354,"lower":0.5703564741605964,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"f1"},"value":0.8989351379981814,"lower":0.5020295581159453,"upper":0.9935306813238989},{"name":"class_ratio","labels":{"class":"spam","metric":"prevalence"},"value":0.3762647266865297,"lower":0.14967241344295337,"upper":0.6930897878539959},{"name":"macro_ratio","labels":{"metric":"precision"},"value":0.908174736240432,"lower":0.5852683498185438,"upper":0.9985199753774907},{"name":"macro_ratio","labels":{"metric":"recall"},"value":0.9317833217907492,"lower":0.5391165640447042,"upper":0.9999729383336038},{"name":"macro_ratio","labels":{"metric":"f1"},"value":0.9132789653640518,"lower":0.6213901417136718,"upper":0.9958089987139599},{"name":"roc_auc","labels":{},"value":0.9862394155540715,"lower":0.6266675291021659,"upper":1.0},{"name":"version_traffic_ratio","labels":{"version":"7"},"value":1.0,"lower":null,"upper":null},{"name":"version_labels","labels":{"version":"7"},"value":11.0,"lower":null,"upper":null},{"name":"version_error_ratio","labels":{"version":"7"},"value":0.08434853776289297,"lower":0.0007651717243960934,"upper":0.4138515945040795},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"1"},"value":0.25,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"1"},"value":4.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"1"},"value":0.2328477385881634,"lower":0.007088990644358407,"upper":0.7598536474728417},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"5"},"value":0.20833333333333334,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"5"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"5"},"value":0.0,"lower":0.0,"upper":0.7567121073604897},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"3"},"value":0.16666666666666669,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"3"},"value":3.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"3"},"value":0.0,"lower":0.0,"upper":0.8289542241519542},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"0"},"value":0.125,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"0"},"value":0.0,"lower":null,"upper":null},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"4"},"value":0.125,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"4"},"value":0.0,"lower":null,"upper":null},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"6"},"value":0.125,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"6"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"6"},"value":0.0,"lower":0.0,"upper":0.8537715198803997}],"breakdown":{"classes":{"ham":{"precision":{"value":0.9978954482005329,"lower":0.4783425218519808,"upper":1.0},"recall":{"value":0.866596333789463,"lower":0.6360337093958145,"upper":0.9912453819413146},"f1":{"value":0.9276227927299224,"lower":0.5621744959343324,"upper":0.9945673820245421},"prevalence":{"value":0.6237352733134702,"lower":0.3069102121460042,"upper":0.8503275865570467}},"spam":{"precision":{"value":0.8184540242803311,"lower":0.4026680225616297,"upper":0.9895839363466081},"recall":{"value":0.9969703097920354,"lower":0.5703564741605964,"upper":1.0},"f1":{"value":0.8989351379981814,"lower":0.5020295581159453,"upper":0.9935306813238989},"prevalence":{"value":0.3762647266865297,"lower":0.14967241344295337,"upper":0.6930897878539959}}},"macro":{"precision":{"value":0.908174736240432,"lower":0.5852683498185438,"upper":0.9985199753774907},"recall":{"value":0.9317833217907492,"lower":0.5391165640447042,"upper":0.9999729383336038},"f1":{"value":0.9132789653640518,"lower":0.6213901417136718,"upper":0.9958089987139599},"prevalence":null},"expected_cost":null,"roc_auc":{"value":0.9862394155540715,"lower":0.6266675291021659,"upper":1.0},"average_precision":{"value":0.9604468285309934,"lower":0.33223479632440533,"upper":1.0},"calibration_error":{"value":0.11799558115259862,"lower":0.0,"upper":0.5379626511999778},"limits":[],"versions":{"7":{"share":1.0,"labels":11,"error":{"value":0.08434853776289297,"lower":0.0007651717243960934,"upper":0.4138515945040795}}},"segments":{"length":{"1":{"share":0.25,"labels":4,"error":{"value":0.2328477385881634,"lower":0.007088990644358407,"upper":0.7598536474728417}},"5":{"share":0.20833333333333334,"labels":2,"error":{"value":0.0,"lower":0.0,"upper":0.7567121073604897}},"3":{"share":0.16666666666666669,"labels":3,"error":{"value":0.0,"lower":0.0,"upper":0.8289542241519542}},"0":{"share":0.125,"labels":0,"error":null},"4":{"share":0.125,"labels":0,"error":null},"6":{"share":0.125,"labels":2,"error":{"value":0.0,"lower":0.0,"upper":0.8537715198803997}}}},"regions":[],"verification_baseline":0.3762647266865297,"unverified_positives":9.050589067461189},"outcome_error":null,"outcomes":{"covers_until":null,"predictions":0,"error":null,"missing":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"roc_auc":null,"average_precision":null,"calibration_error":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"audit":null,"audit_gap":null,"labels_compared":0,"label_agreement":null,"unmatched_total":0,"last_outcome_at":1767225960.0000038,"is_silent":false,"may_be_lost":false},"proxy":null,"comparison":null,"window_predictions":40,"predictions_total":70,"resent_predictions_total":0,"verified_positives_total":3,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{"skipped":3,"accepted":13,"late":4,"corrected":1,"duplicate":1,"outcome":10},"spending":{"audit":{"budget":3.0,"budget_left":3,"reserve":0.0,"reserve_left":0,"requests_total":21,"open_requests":3,"window_labels":11},"verify":{"budget":1.0,"budget_left":1,"reserve":0.0,"reserve_left":0,"requests_total":7,"open_requests":1,"window_labels":2}},"window_requests":20,"window_answers":13,"response_rate":0.8125,"label_latency_median":9.5367431640625e-7,"label_latency_p95":120.00000095367432,"labellers":{"a":{"labels":13,"agreement":null,"latency":9.5367431640625e-7}},"started_at":1767225600.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"evidence_at":1767225960.0,"waiting_since":1767226020.0,"waited_working_time":0.0,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225900.0,"error":0.11052721550904676,"lower":0.0,"upper":0.2859878353468169,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767225960.0,"error":0.1241937956416882,"lower":0.0,"upper":0.20331593365895437,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767226020.0,"error":0.16765595244326295,"lower":0.00728520371616016,"upper":0.31151087815627354,"confidence":0.265,"breached":false,"verification_yield":1.0}]}'
leadline:{photos}:bodies:
  hash:
    6a3d247d4ea5ed271489945be8bff: '["föto 6/1",1798699493.233,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
    81c53aade4f7919125714cf64a6c5: '["föto 8/0",1798699495.481,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
    c53dd60cfea49e06949ed09472374: '["föto 7/0",1798699494.395,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
leadline:{photos}:core:
  hash:
    core: '{"classes":["cat","dog","fox"],"started_at":1767225600.0,"saved_at":1767225960.0,"format":2,"error_limit":null,"round":6,"accounts":{"audit":{"requests_total":1,"credit":0.0,"earned":0.0,"waited_rounds":5,"period_length":86400.0,"period_start":1767225600.0,"spent":1,"forfeited":0.0,"published":[1767225600.0,0],"rewound_from":[]},"proxy":{"requests_total":2,"credit":2.0,"earned":0.0,"waited_rounds":5,"period_length":null,"period_start":0.0,"spent":2,"forfeited":0.0,"published":[0.0,0],"rewound_from":[]}},"traffic":{"hours":{"490896":[12,0,0]},"batch":null,"peak":2.0,"recent_traffic":11.514936756930558,"recent_usual":0.0,"recent_seconds":345.44810270791675},"pending":{"counts":{"1767225660.0":[2,2,600000],"1767225720.0":[2,2,600000],"1767225780.0":[2,2,600000],"1767225840.0":[2,2,600000],"1767225900.0":[2,2,600000]},"rank_limit":29784406154647},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":null,"revised_at":0.0},"rollouts":{"shares":{"":1.0},"serving":[""],"restarts":[],"retired":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"counted_by":"","cohorts_opened":0,"window":[],"covers_until":null,"rows_total":0,"repeats":0.0,"outcomes_total":0,"stamped":0.0,"unmatched_total":0,"feed":{"last_at":null,"gaps":[]},"dropped_until":0.0,"dropped_at":0.0,"lost_at":null},"comparison":{"subject":[],"started_at":null,"counts":{"pairs":0.0,"squared_weights":0.0,"disagreements":0.0,"levels":{},"last_seen":{}},"verdict":null,"decided_at":null,"asked_at":0.0},"predictions_total":12,"resent_predictions_total":0,"labels_total":{},"verified_positives":0,"verified_positives_total":0,"verified_value":0.0,"state_losses_total":0,"first_request_at":null,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"waiting_since":null,"ids_repeated_at":null}'
leadline:{photos}:gate:
  hash:
    offset:0d114b86d0b0426b87c5436448a1a13e/0: '36'
    offset:c24dc91bb0c145f19c2b42974ebd5fde/0: '121'
    rank_limit: '79426827866328'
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
    photos:964cde65f8afb0d07db10978338e419b76db9260:100: '{"request_id":"photos:964cde65f8afb0d07db10978338e419b76db9260:100","id":"föto 0/0","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T01:01:00Z"}'
    photos:a429814baa4259075d7be3e4d86de19b76db9260:100: '{"request_id":"photos:a429814baa4259075d7be3e4d86de19b76db9260:100","id":"föto 0/1","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T01:01:00Z"}'
leadline:{photos}:revision:
  string: '8'
leadline:{photos}:rounds:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":false,"counts":[2,2,600000],"summary":[2,1,0.3625246642060563,3.8739975169003558e-19,2.0,0.7250493294421777,0.4622010640966848,0.01768326813150054,2.0000000005924115],"level_set":0.0,"strata":[{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[0,0,0],"pool":[2.0,0.0,0.0,0.0,0.0,0.7250493284121126,0.0,0.0,0.0,0.0,0.0,0.0,0.4622010640966848,4.0,2.0,0.6,0.03536653626300108],"pool_size":2,"slices":{"packed_classes":"AAAAAAAAAECFiTCmmjPnP7IvnsWzlN0/6FoUAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQLEMlt14794/bhnqL3h11z/oWhQAAAAQQAAAAAAAAABAsQyW3Xjvzj8PE8CGeDLLP+haFAAAABBA","versions":{"(missing)":[2.0,0.7250493284121126,0.4622010640966848,4.000000001184823]},"segments":{},"packed_scores":"bwAAAEDVnDk/nqXsPgAAgEAzM7M/"},"classes":null}],"rows":[],"prepaid":1,"from_reserve":0}'
leadline:{photos}:screened:
  hash:
    964cde65f8afb0d07db10978338e4: '{"round":1,"record":["föto 0/0",1798699473.725,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false],"row":{"task":"","stratum":0,"weight":1.0,"forecast":0.36252466482847073,"timestamp":1798699473.725,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null,"offset":0.0},"plain_weight":1.9999999994075885,"request_id":"photos:964cde65f8afb0d07db10978338e419b76db9260:100","label":null,"confidence":null}'
    a429814baa4259075d7be3e4d86de: '{"round":1,"record":["föto 0/1",1798699473.725,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false],"row":{"task":"","stratum":0,"weight":1.0,"forecast":0.3625246635836418,"timestamp":1798699473.725,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null,"offset":0.0},"plain_weight":2.0000000005924115,"request_id":"photos:a429814baa4259075d7be3e4d86de19b76db9260:100","label":null,"confidence":null}'
leadline:{photos}:seen:
  hash:
    '1': '[1767225660.0,["a429814baa4259075d7be3e4d86de","964cde65f8afb0d07db10978338e4"]]'
    '2': '[1767225720.0,["de7cfabf607e4408c28640a4ac1d8","a337cc88d3c8dab26b036d161d98d"]]'
    '3': '[1767225780.0,["99638368c4f3d03d1153d9a6978cf","c4de20f2f068f2a7b8e46f5392ef1"]]'
    '4': '[1767225840.0,["cbe5cf45b3dd41d65de6f5e94937b","24d577960b5aae0c73e383bb2ea42"]]'
    '5': '[1767225900.0,["1e2fc0643433c0f79c4bcfb93e902","731cdf591349460af7a77039cd372"]]'
    '6': '[1767225960.0,["9a5eda654463969f163aefe55efb2","b99bfe13fe7061fa7ec22f375ed4e"]]'
leadline:{photos}:strata:
  hash:
    1767225600.000-1767226500.000/e6c923b4: '{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[12,12,3600000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":12},{}]}'
leadline:{photos}:tally:
  hash:
    arrivals: '6'
    doubt: '1800000'
    doubt@1798699440.0: '1800000'
    predictions: '6'
    predictions@1798699440.0: '6'
    scored: '6'
    scored@1798699440.0: '6'
leadline:{photos}:uniform:
  zset:
    6a3d247d4ea5ed271489945be8bff: 61291947694427.0
    81c53aade4f7919125714cf64a6c5: 79426827866328.0
    c53dd60cfea49e06949ed09472374: 34043236135633.0
leadline:{photos}:views:
  hash:
    events: '{"events":[],"versions":[""],"settings":{"classes":{"digest":"890c059713f88c34","shown":"cat, dog, fox"},"audit.budget":{"digest":"79f55164d43e3fe5","shown":"1/day"},"proxy.budget":{"digest":"b98f398a9ea86119","shown":"2/round"},"proxy.timeout":{"digest":"fe4a8046676f70dc","shown":"1 h"},"pool.uniform":{"digest":"9e251905a6d98e01","shown":"3"}}}'
    report: '{"model":"photos","updated_at":1767225960.0,"fresh_until":1767226140.0,"failure":null,"health":"waiting","health_reason":"No label has been requested yet: the budget is spread over the working hours.","conditions":{},"findings":[],"data_warnings":{},"covers_until":null,"error":null,"lower":null,"upper":null,"estimate_labels":0,"retired_versions":[],"audit":null,"confidence":0.3,"level_set":0.0,"error_limit":null,"breached":null,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":null,"verification":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"roc_auc":null,"average_precision":null,"calibration_error":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"outcome_error":null,"outcomes":null,"proxy":{"spending":{"budget":2.0,"budget_left":2,"reserve":0.0,"reserve_left":0,"requests_total":2,"open_requests":2,"window_labels":0},"accuracy":null,"response_rate":null,"label_worth":null},"comparison":null,"window_predictions":12,"predictions_total":12,"resent_predictions_total":0,"verified_positives_total":0,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{},"spending":{"audit":{"budget":1.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0},"verify":{"budget":0.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0}},"window_requests":0,"window_answers":0,"response_rate":null,"label_latency_median":null,"label_latency_p95":null,"labellers":{},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"evidence_at":null,"waiting_since":null,"waited_working_time":null,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null},{"time":1767225900.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null},{"time":1767225960.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null}]}'
leadline:{photos}:waiting:
  hash:
    9a5eda654463969f163aefe55efb2: '[3689856958533,1767225900.0,["föto 5/1",1798699482.945,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]]'
    b99bfe13fe7061fa7ec22f375ed4e: '[5765017200902,1767225900.0,["föto 5/0",1798699482.945,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
    de7cfabf607e4408c28640a4ac1d8: '[29784406154647,1767225660.0,["föto 1/0",1798699474.878,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
leadline:{scans}:backlog:
  hash:
    091765f5cd0676839bc8334b20d9b: !!binary |
      maJwMstB2s1+d1CDEgDLP5R64UeuFHuQoMgEAgFmBAAAAAAAAAA+AACAPgAAwD4AAAA/AAAgPwAA
      QD8AAGA/AACAPwAAkD8AAKA/AACwPwAAwD8AANA/AADgPwAA8D8AAABAAAAIQAAAEEAAABhAAAAg
      QAAAKEAAADBAAAA4QAAAQEAAAEhAAABQQAAAWEAAAGBAAABoQAAAcEAAAHhAAACAQAAAhEAAAIhA
      AACMQAAAkEAAAJRAAACYQAAAnEAAAKBAAACkQAAAqEAAAKxAAACwQAAAtEAAALhAAAC8QAAAwEAA
      AMRAAADIQAAAzEAAANBAAADUQAAA2EAAANxAAADgQAAA5EAAAOhAAADsQAAA8EAAAPRAAAD4QAAA
      /EAAAABBAAACQQAABEEAAAZBAAAIQQAACkEAAAxBAAAOQQAAEEEAABJBAAAUQQAAFkEAABhBAAAa
      QQAAHEEAAB5BAAAgQQAAIkEAACRBAAAmQQAAKEEAACpBAAAsQQAALkEAADBBAAAyQQAANEEAADZB
      AAA4QQAAOkEAADxBAAA+QQAAQEEAAEJBAABEQQAARkEAAEhBAABKQQAATEEAAE5BAABQQQAAUkEA
      AFRBAABWQQAAWEEAAFpBAABcQQAAXkEAAGBBAABiQQAAZEEAAGZBAABoQQAAakEAAGxBAABuQQAA
      cEEAAHJBAAB0QQAAdkEAAHhBAAB6QQAAfEEAAH5BAACAQQAAgUEAAIJBAACDQQAAhEEAAIVBAACG
      QQAAh0EAAIhBAACJQQAAikEAAItBAACMQQAAjUEAAI5BAACPQQAAkEEAAJFBAACSQQAAk0EAAJRB
      AACVQQAAlkEAAJdBAACYQQAAmUEAAJpBAACbQQAAnEEAAJ1BAACeQQAAn0EAAKBBAAChQQAAokEA
      AKNBAACkQQAApUEAAKZBAACnQQAAqEEAAKlBAACqQQAAq0EAAKxBAACtQQAArkEAAK9BAACwQQAA
      sUEAALJBAACzQQAAtEEAALVBAAC2QQAAt0EAALhBAAC5QQAAukEAALtBAAC8QQAAvUEAAL5BAAC/
      QQAAwEEAAMFBAADCQQAAw0EAAMRBAADFQQAAxkEAAMdBAADIQQAAyUEAAMpBAADLQQAAzEEAAM1B
      AADOQQAAz0EAANBBAADRQQAA0kEAANNBAADUQQAA1UEAANZBAADXQQAA2EEAANlBAADaQQAA20EA
      ANxBAADdQQAA3kEAAN9BAADgQQAA4UEAAOJBAADjQQAA5EEAAOVBAADmQQAA50EAAOhBAADpQQAA
      6kEAAOtBAADsQQAA7UEAAO5BAADvQQAA8EEAAPFBAADyQQAA80EAAPRBAAD1QQAA9kEAAPdBAAD4
      QQAA+UEAAPpBAAD7QQAA/EEAAP1BAAD+QQAA/0HHJgOT2SEwOTE3NjVmNWNkMDY3NjgzOWJjODMz
      NGIyMGQ5YioxOjUBoMI=
    3772104e3bcd97212245e4f9377c2: !!binary |
      maJwMMtB2s1+d1CDEgDLAAAAAAAAAACQoMgEAgFmBAAAAAAAAAA+AACAPgAAwD4AAAA/AAAgPwAA
      QD8AAGA/AACAPwAAkD8AAKA/AACwPwAAwD8AANA/AADgPwAA8D8AAABAAAAIQAAAEEAAABhAAAAg
      QAAAKEAAADBAAAA4QAAAQEAAAEhAAABQQAAAWEAAAGBAAABoQAAAcEAAAHhAAACAQAAAhEAAAIhA
      AACMQAAAkEAAAJRAAACYQAAAnEAAAKBAAACkQAAAqEAAAKxAAACwQAAAtEAAALhAAAC8QAAAwEAA
      AMRAAADIQAAAzEAAANBAAADUQAAA2EAAANxAAADgQAAA5EAAAOhAAADsQAAA8EAAAPRAAAD4QAAA
      /EAAAABBAAACQQAABEEAAAZBAAAIQQAACkEAAAxBAAAOQQAAEEEAABJBAAAUQQAAFkEAABhBAAAa
      QQAAHEEAAB5BAAAgQQAAIkEAACRBAAAmQQAAKEEAACpBAAAsQQAALkEAADBBAAAyQQAANEEAADZB
      AAA4QQAAOkEAADxBAAA+QQAAQEEAAEJBAABEQQAARkEAAEhBAABKQQAATEEAAE5BAABQQQAAUkEA
      AFRBAABWQQAAWEEAAFpBAABcQQAAXkEAAGBBAABiQQAAZEEAAGZBAABoQQAAakEAAGxBAABuQQAA
      cEEAAHJBAAB0QQAAdkEAAHhBAAB6QQAAfEEAAH5BAACAQQAAgUEAAIJBAACDQQAAhEEAAIVBAACG
      QQAAh0EAAIhBAACJQQAAikEAAItBAACMQQAAjUEAAI5BAACPQQAAkEEAAJFBAACSQQAAk0EAAJRB
      AACVQQAAlkEAAJdBAACYQQAAmUEAAJpBAACbQQAAnEEAAJ1BAACeQQAAn0EAAKBBAAChQQAAokEA
      AKNBAACkQQAApUEAAKZBAACnQQAAqEEAAKlBAACqQQAAq0EAAKxBAACtQQAArkEAAK9BAACwQQAA
      sUEAALJBAACzQQAAtEEAALVBAAC2QQAAt0EAALhBAAC5QQAAukEAALtBAAC8QQAAvUEAAL5BAAC/
      QQAAwEEAAMFBAADCQQAAw0EAAMRBAADFQQAAxkEAAMdBAADIQQAAyUEAAMpBAADLQQAAzEEAAM1B
      AADOQQAAz0EAANBBAADRQQAA0kEAANNBAADUQQAA1UEAANZBAADXQQAA2EEAANlBAADaQQAA20EA
      ANxBAADdQQAA3kEAAN9BAADgQQAA4UEAAOJBAADjQQAA5EEAAOVBAADmQQAA50EAAOhBAADpQQAA
      6kEAAOtBAADsQQAA7UEAAO5BAADvQQAA8EEAAPFBAADyQQAA80EAAPRBAAD1QQAA9kEAAPdBAAD4
      QQAA+UEAAPpBAAD7QQAA/EEAAP1BAAD+QQAA/0HHJgOT2SEzNzcyMTA0ZTNiY2Q5NzIxMjI0NWU0
      ZjkzNzdjMioxOjUBoMI=
    ff17508a7e1b140d67750caa96354: !!binary |
      maJwMctB2s1+d1CDEgDLP4R64UeuFHuQoMgEHQKTgaVwYWdlcwKRlKd2ZWN0b3IuAM0BAAHFBAJm
      BAAAAAAAAAA+AACAPgAAwD4AAAA/AAAgPwAAQD8AAGA/AACAPwAAkD8AAKA/AACwPwAAwD8AANA/
      AADgPwAA8D8AAABAAAAIQAAAEEAAABhAAAAgQAAAKEAAADBAAAA4QAAAQEAAAEhAAABQQAAAWEAA
      AGBAAABoQAAAcEAAAHhAAACAQAAAhEAAAIhAAACMQAAAkEAAAJRAAACYQAAAnEAAAKBAAACkQAAA
      qEAAAKxAAACwQAAAtEAAALhAAAC8QAAAwEAAAMRAAADIQAAAzEAAANBAAADUQAAA2EAAANxAAADg
      QAAA5EAAAOhAAADsQAAA8EAAAPRAAAD4QAAA/EAAAABBAAACQQAABEEAAAZBAAAIQQAACkEAAAxB
      AAAOQQAAEEEAABJBAAAUQQAAFkEAABhBAAAaQQAAHEEAAB5BAAAgQQAAIkEAACRBAAAmQQAAKEEA
      ACpBAAAsQQAALkEAADBBAAAyQQAANEEAADZBAAA4QQAAOkEAADxBAAA+QQAAQEEAAEJBAABEQQAA
      RkEAAEhBAABKQQAATEEAAE5BAABQQQAAUkEAAFRBAABWQQAAWEEAAFpBAABcQQAAXkEAAGBBAABi
      QQAAZEEAAGZBAABoQQAAakEAAGxBAABuQQAAcEEAAHJBAAB0QQAAdkEAAHhBAAB6QQAAfEEAAH5B
      AACAQQAAgUEAAIJBAACDQQAAhEEAAIVBAACGQQAAh0EAAIhBAACJQQAAikEAAItBAACMQQAAjUEA
      AI5BAACPQQAAkEEAAJFBAACSQQAAk0EAAJRBAACVQQAAlkEAAJdBAACYQQAAmUEAAJpBAACbQQAA
      nEEAAJ1BAACeQQAAn0EAAKBBAAChQQAAokEAAKNBAACkQQAApUEAAKZBAACnQQAAqEEAAKlBAACq
      QQAAq0EAAKxBAACtQQAArkEAAK9BAACwQQAAsUEAALJBAACzQQAAtEEAALVBAAC2QQAAt0EAALhB
      AAC5QQAAukEAALtBAAC8QQAAvUEAAL5BAAC/QQAAwEEAAMFBAADCQQAAw0EAAMRBAADFQQAAxkEA
      AMdBAADIQQAAyUEAAMpBAADLQQAAzEEAAM1BAADOQQAAz0EAANBBAADRQQAA0kEAANNBAADUQQAA
      1UEAANZBAADXQQAA2EEAANlBAADaQQAA20EAANxBAADdQQAA3kEAAN9BAADgQQAA4UEAAOJBAADj
      QQAA5EEAAOVBAADmQQAA50EAAOhBAADpQQAA6kEAAOtBAADsQQAA7UEAAO5BAADvQQAA8EEAAPFB
      AADyQQAA80EAAPRBAAD1QQAA9kEAAPdBAAD4QQAA+UEAAPpBAAD7QQAA/EEAAP1BAAD+QQAA/0HH
      JgOT2SFmZjE3NTA4YTdlMWIxNDBkNjc3NTBjYWE5NjM1NCoxOjUBoMI=
leadline:{scans}:core:
  hash:
    core: '{"classes":["form","letter"],"started_at":1767225600.0,"saved_at":1767225960.0,"format":2,"error_limit":null,"round":6,"accounts":{"verify":{"requests_total":1,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":1,"forfeited":0.0,"published":[0.0,0],"rewound_from":[]}},"traffic":{"hours":{"490896":[4,0,0]},"batch":null,"peak":4.0,"recent_traffic":4.0,"recent_usual":0.0,"recent_seconds":60.0},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":null,"revised_at":0.0},"rollouts":{"shares":{"":1.0},"serving":[""],"restarts":[],"retired":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"counted_by":"","cohorts_opened":0,"window":[],"covers_until":null,"rows_total":0,"repeats":0.0,"outcomes_total":0,"stamped":0.0,"unmatched_total":0,"feed":{"last_at":null,"gaps":[]},"dropped_until":0.0,"dropped_at":0.0,"lost_at":null},"comparison":{"subject":[],"started_at":null,"counts":{"pairs":0.0,"squared_weights":0.0,"disagreements":0.0,"levels":{},"last_seen":{}},"verdict":null,"decided_at":null,"asked_at":0.0},"predictions_total":4,"resent_predictions_total":0,"labels_total":{},"verified_positives":0,"verified_positives_total":0,"verified_value":0.0,"state_losses_total":0,"first_request_at":1767225960.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"waiting_since":1767225960.0,"ids_repeated_at":null}'
leadline:{scans}:gate:
  hash:
    offset:0d114b86d0b0426b87c5436448a1a13e/0: '36'
    offset:c24dc91bb0c145f19c2b42974ebd5fde/0: '121'
    round: '6'
leadline:{scans}:history:
  hash:
    1767225600.000-1767229200.000: '{"bounds":[1767225600.0,1767229200.0],"counts":[4,4,60000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":false}'
leadline:{scans}:history:expiries:
  zset:
    1767225600.000-1767229200.000: 1801789200.0
leadline:{scans}:latest_tasks:
  hash:
    e258502c6b606ae669ec: '"e258502c6b606ae669ec57e4e0ad319b76e02640"'
leadline:{scans}:latest_tasks:expiries:
  zset:
    e258502c6b606ae669ec: 1775347560.0
leadline:{scans}:ledger:
  hash:
    e258502c6b606ae669ec57e4e0ad319b76e02640: !!binary |
      jaNrZXnZKGUyNTg1MDJjNmI2MDZhZTY2OWVjNTdlNGUwYWQzMTliNzZlMDI2NDCmcmVjb3JkmaJw
      M8tB2s1+d1CDEgDLP564UeuFHriQoMgEHQKTgaVwYWdlcwKRlKd2ZWN0b3IuAM0BAAHFBAJmBAAA
      AAAAAAA+AACAPgAAwD4AAAA/AAAgPwAAQD8AAGA/AACAPwAAkD8AAKA/AACwPwAAwD8AANA/AADg
      PwAA8D8AAABAAAAIQAAAEEAAABhAAAAgQAAAKEAAADBAAAA4QAAAQEAAAEhAAABQQAAAWEAAAGBA
      AABoQAAAcEAAAHhAAACAQAAAhEAAAIhAAACMQAAAkEAAAJRAAACYQAAAnEAAAKBAAACkQAAAqEAA
      AKxAAACwQAAAtEAAALhAAAC8QAAAwEAAAMRAAADIQAAAzEAAANBAAADUQAAA2EAAANxAAADgQAAA
      5EAAAOhAAADsQAAA8EAAAPRAAAD4QAAA/EAAAABBAAACQQAABEEAAAZBAAAIQQAACkEAAAxBAAAO
      QQAAEEEAABJBAAAUQQAAFkEAABhBAAAaQQAAHEEAAB5BAAAgQQAAIkEAACRBAAAmQQAAKEEAACpB
      AAAsQQAALkEAADBBAAAyQQAANEEAADZBAAA4QQAAOkEAADxBAAA+QQAAQEEAAEJBAABEQQAARkEA
      AEhBAABKQQAATEEAAE5BAABQQQAAUkEAAFRBAABWQQAAWEEAAFpBAABcQQAAXkEAAGBBAABiQQAA
      ZEEAAGZBAABoQQAAakEAAGxBAABuQQAAcEEAAHJBAAB0QQAAdkEAAHhBAAB6QQAAfEEAAH5BAACA
      QQAAgUEAAIJBAACDQQAAhEEAAIVBAACGQQAAh0EAAIhBAACJQQAAikEAAItBAACMQQAAjUEAAI5B
      AACPQQAAkEEAAJFBAACSQQAAk0EAAJRBAACVQQAAlkEAAJdBAACYQQAAmUEAAJpBAACbQQAAnEEA
      AJ1BAACeQQAAn0EAAKBBAAChQQAAokEAAKNBAACkQQAApUEAAKZBAACnQQAAqEEAAKlBAACqQQAA
      q0EAAKxBAACtQQAArkEAAK9BAACwQQAAsUEAALJBAACzQQAAtEEAALVBAAC2QQAAt0EAALhBAAC5
      QQAAukEAALtBAAC8QQAAvUEAAL5BAAC/QQAAwEEAAMFBAADCQQAAw0EAAMRBAADFQQAAxkEAAMdB
      AADIQQAAyUEAAMpBAADLQQAAzEEAAM1BAADOQQAAz0EAANBBAADRQQAA0kEAANNBAADUQQAA1UEA
      ANZBAADXQQAA2EEAANlBAADaQQAA20EAANxBAADdQQAA3kEAAN9BAADgQQAA4UEAAOJBAADjQQAA
      5EEAAOVBAADmQQAA50EAAOhBAADpQQAA6kEAAOtBAADsQQAA7UEAAO5BAADvQQAA8EEAAPFBAADy
      QQAA80EAAPRBAAD1QQAA9kEAAPdBAAD4QQAA+UEAAPpBAAD7QQAA/EEAAP1BAAD+QQAA/0GBpHRl
      eHTaB/hhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcg
      cGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxv
      bmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBh
      IGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFn
      ZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSBhIGxvbmcgcGFnZSDCqnRvdWNo
      ZWRfYXTLQdpVbpoAAACnY291bnRlZMOoYXR0ZW1wdHORh6dwdXJwb3NlpnZlcmlmealpc3N1ZWRf
      YXTLQdpVbpoAAACqZXhwaXJlc19hdMtB2lbAGgAAAKZzdGF0dXOkb3Blbqthbm5vdGF0aW9uc5Cn
      bGF0ZW5jecCrYnlfbWFqb3JpdHnCq3VucmVxdWVzdGVkkKVkcmF3bsCmdGFyZ2V0AatsYWJlbGxl
      ZF9hdMCldmFsdWXLAAAAAAAAAACoc2NyZWVuZWTAqWFubm91bmNlZACob3ZlcnJpZGXA
leadline:{scans}:payloads:
  hash:
    091765f5cd0676839bc8334b20d9b*1:5: '{"text":"a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page "}'
    3772104e3bcd97212245e4f9377c2*1:5: '{"text":"a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page "}'
    ff17508a7e1b140d67750caa96354*1:5: '{"text":"a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page "}'
leadline:{scans}:requests:
  hash:
    scans:e258502c6b606ae669ec57e4e0ad319b76e02640:1: '{"request_id":"scans:e258502c6b606ae669ec57e4e0ad319b76e02640:1","id":"p3","model":"scans","classes":["form","letter"],"payload":{"text":"a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page a long page "},"expires_at":"2026-01-05T00:06:00Z"}'
leadline:{scans}:revision:
  string: '8'
leadline:{scans}:seen:
  hash:
    '6': '[1767225960.0,["ff17508a7e1b140d67750caa96354","3772104e3bcd97212245e4f9377c2","e258502c6b606ae669ec57e4e0ad3","091765f5cd0676839bc8334b20d9b"]]'
leadline:{scans}:sorted_queue:
  hash:
    091765f5cd0676839bc8334b20d9b: '[1798699485.258,0.02,0.1757207002727751,0.0,[1,null],null]'
    3772104e3bcd97212245e4f9377c2: '[1798699485.258,0.0,0.06174087563568234,0.0,[1,null],null]'
    e258502c6b606ae669ec57e4e0ad3: '[1798699485.258,0.03,0.19196680864538215,0.0,[1,null],1767225960.0]'
    ff17508a7e1b140d67750caa96354: '[1798699485.258,0.01,0.1538598558508511,0.0,[1,null],null]'
leadline:{scans}:strata:
  hash:
    1767225600.000-1767226500.000/753224f2: '{"name":"1767225600.000-1767226500.000/753224f2","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[4,4,60000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":4},{"1":0}]}'
leadline:{scans}:views:
  hash:
    events: '{"events":[],"versions":[""],"settings":{"classes":{"digest":"4b52c94052c540ef","shown":"form, letter"},"verify.budget":{"digest":"cc76adee993f374b","shown":"1/round"},"verify.target":{"digest":"d15f15d2b247c075","shown":"letter"}}}'
    report: '{"model":"scans","updated_at":1767225960.0,"fresh_until":1767226140.0,"failure":null,"health":"unaudited","health_reason":"The error is unknown, because there is no audit budget.","conditions":{},"findings":[],"data_warnings":{},"covers_until":null,"error":null,"lower":null,"upper":null,"estimate_labels":0,"retired_versions":[],"audit":null,"confidence":0.015,"level_set":null,"error_limit":null,"breached":null,"breached_since":null,"contradicted":null,"gap_widened":null,"verification_yield":null,"verification":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"roc_auc":null,"average_precision":null,"calibration_error":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"outcome_error":null,"outcomes":null,"proxy":null,"comparison":null,"window_predictions":4,"predictions_total":4,"resent_predictions_total":0,"verified_positives_total":0,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{},"spending":{"audit":{"budget":0.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0},"verify":{"budget":1.0,"budget_left":1,"reserve":0.0,"reserve_left":0,"requests_total":1,"open_requests":1,"window_labels":0}},"window_requests":1,"window_answers":0,"response_rate":0.0,"label_latency_median":null,"label_latency_p95":null,"labellers":{},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"evidence_at":null,"waiting_since":1767225960.0,"waited_working_time":0.0,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225900.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225960.0,"error":null,"lower":null,"upper":null,"confidence":0.015,"breached":null,"verification_yield":null}]}'
leadline:{tickets}:backlog:
  hash:
    9d8e4278cb7aa55867b80b52dc8e6: '["p91",1798699484.133,1,0.09999999999999998,[],"1",{"length":0},{"text":"t91"},false]'
    ce86476af52b5bfa2b29cc59b59ba: '["p92",1798699484.133,1,0.09999999999999998,[],"1",{"length":1},{"text":"t92"},false]'
leadline:{tickets}:compared:
  hash:
    '00000': '[{"task":"79fdcc045d0d9df5b74c617f01a6819b76e02640","predicted":1,"segments":{},"label":1,"is_pending":false},{"task":"79fdcc045d0d9df5b74c617f01a6819b76e02640","predicted":0,"segments":{},"label":1,"is_pending":false}]'
    '00001': '[{"task":"d754f76101848075d4f02401002a219b76e02640","predicted":1,"segments":{},"label":1,"is_pending":false},{"task":"d754f76101848075d4f02401002a219b76e02640","predicted":0,"segments":{},"label":1,"is_pending":false}]'
leadline:{tickets}:core:
  hash:
    core: '{"classes":["other","bug"],"started_at":1767225600.0,"saved_at":1767225960.000001,"format":2,"error_limit":null,"round":6,"accounts":{"verify":{"requests_total":1,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":1,"forfeited":0.0,"published":[0.0,0],"rewound_from":[]},"compare":{"requests_total":1,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":1,"forfeited":0.0,"published":[0.0,0],"rewound_from":[]}},"traffic":{"hours":{"490896":[4,0,0]},"batch":null,"peak":4.0,"recent_traffic":4.0,"recent_usual":0.0,"recent_seconds":60.0},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":null,"revised_at":0.0},"rollouts":{"shares":{"1":1.0},"serving":["1"],"restarts":[],"retired":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"counted_by":"","cohorts_opened":0,"window":[],"covers_until":null,"rows_total":0,"repeats":0.0,"outcomes_total":0,"stamped":0.0,"unmatched_total":0,"feed":{"last_at":null,"gaps":[]},"dropped_until":0.0,"dropped_at":0.0,"lost_at":null},"comparison":{"subject":["1","2","shadow"],"started_at":1767225600.0,"counts":{"pairs":3.0,"squared_weights":3.0,"disagreements":3.0,"levels":{"0":1767225960.0},"last_seen":{"1":1767225960.0,"2":1767225960.0}},"verdict":null,"decided_at":null,"asked_at":1767225960.0},"predictions_total":4,"resent_predictions_total":0,"labels_total":{"accepted":2},"verified_positives":1,"verified_positives_total":1,"verified_value":6.0,"state_losses_total":0,"first_request_at":1767225960.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":1767225960.000001,"waiting_since":null,"ids_repeated_at":null}'
leadline:{tickets}:gate:
  hash:
    offset:0d114b86d0b0426b87c5436448a1a13e/0: '36'
    offset:c24dc91bb0c145f19c2b42974ebd5fde/0: '122'
    round: '6'
leadline:{tickets}:history:
  hash:
    1767225600.000-1767229200.000: '{"bounds":[1767225600.0,1767229200.0],"counts":[4,4,400000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":false}'
leadline:{tickets}:history:expiries:
  zset:
    1767225600.000-1767229200.000: 1801789200.0
leadline:{tickets}:inbox:
  list:
  - '{"compare":[[{"record":["p92",1798699498.184,0,0.45,[],"2",null,null,false],"level":0,"depth":0,"inputs":1831452653,"arrived_at":0.0}]]}'
leadline:{tickets}:latest_tasks:
  hash:
    79fdcc045d0d9df5b74c: '"79fdcc045d0d9df5b74c617f01a6819b76e02640"'
    d754f76101848075d4f0: '"d754f76101848075d4f02401002a219b76e02640"'
leadline:{tickets}:latest_tasks:expiries:
  zset:
    79fdcc045d0d9df5b74c: 1775347560.0
    d754f76101848075d4f0: 1775347560.0
leadline:{tickets}:ledger:
  hash:
    79fdcc045d0d9df5b74c617f01a6819b76e02640: '{"key":"79fdcc045d0d9df5b74c617f01a6819b76e02640","record":["p90",1798699484.133,1,0.09999999999999998,[],"1",{"length":6},{"text":"t90"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225960.0,"expires_at":1767571560.0,"status":"labelled","annotations":[[1,1798699492.138,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225960.000001,"value":6.0,"screened":null,"announced":1,"override":null}'
    d754f76101848075d4f02401002a219b76e02640: '{"key":"d754f76101848075d4f02401002a219b76e02640","record":["p93",1798699484.133,1,0.09999999999999998,[],"1",{"length":2},{"text":"t93"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"compare","issued_at":1767225960.0,"expires_at":1767571560.0,"status":"labelled","annotations":[[1,1798699492.138,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225960.000001,"value":0.0,"screened":null,"announced":1,"override":null}'
leadline:{tickets}:pairs:
  hash:
    9d8e4278cb7aa55867b80b52dc8e6: '{"champion":["p91",1798699484.133,1,0.09999999999999998,[],"1",{"length":0},{"text":"t91"},false],"challenger":["p91",1798699484.133,0,0.45,[],"2",null,null,false],"level":0,"depth":1}'
leadline:{tickets}:revision:
  string: '9'
leadline:{tickets}:seen:
  hash:
    '6': '[1767225960.0,["d754f76101848075d4f02401002a2","79fdcc045d0d9df5b74c617f01a68","ce86476af52b5bfa2b29cc59b59ba","9d8e4278cb7aa55867b80b52dc8e6"]]'
leadline:{tickets}:sorted_queue:
  hash:
    79fdcc045d0d9df5b74c617f01a68: '[1798699484.133,5.4,0.7349493091971679,6.0,[1,"length"],1767225960.0]'
    9d8e4278cb7aa55867b80b52dc8e6: '[1798699484.133,9.000000000000001e-10,0.7441693590349164,0.0,[1,"length"],null]'
    ce86476af52b5bfa2b29cc59b59ba: '[1798699484.133,0.9,0.7513040771759641,1.0,[1,"length"],null]'
    d754f76101848075d4f02401002a2: '[1798699484.133,1.8,0.7594994408747631,2.0,[1,"length"],null]'
leadline:{tickets}:strata:
  hash:
    1767225600.000-1767226500.000/753224f2: '{"name":"1767225600.000-1767226500.000/753224f2","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[4,4,400000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"1":4},{}]}'
leadline:{tickets}:unpaired:
  hash:
    ce86476af52b5bfa2b29cc59b59ba: '{"record":["p92",1798699484.133,1,0.09999999999999998,[],"1",{"length":1},{"text":"t92"},false],"level":0,"depth":0,"inputs":1831452653,"arrived_at":1767225960.0}'
leadline:{tickets}:verified:
  hash:
    79fdcc045d0d9df5b74c617f01a6819b76e02640:000001: '{"id":"p90","model":"tickets","request_id":"tickets:79fdcc045d0d9df5b74c617f01a6819b76e02640:1","revision":1,"confirmed":true,"label":"bug","prediction":"bug","value":6.0,"purpose":"verify","predicted_at":"2026-12-31T06:44:44.133000Z","timestamp":"2026-01-01T00:06:00.000001Z"}'
    d754f76101848075d4f02401002a219b76e02640:000001: '{"id":"p93","model":"tickets","request_id":"tickets:d754f76101848075d4f02401002a219b76e02640:1","revision":1,"confirmed":true,"label":"bug","prediction":"bug","value":2.0,"purpose":"compare","predicted_at":"2026-12-31T06:44:44.133000Z","timestamp":"2026-01-01T00:06:00.000001Z"}'
leadline:{tickets}:views:
  hash:
    events: '{"events":[{"kind":"version","time":1767225960.0,"text":"Version 1 was first seen","until":null,"usual_error":null,"usual_confidence":null}],"versions":["1"],"settings":{"classes":{"digest":"86216321c3df44f5","shown":"other, bug"},"verify.budget":{"digest":"cc76adee993f374b","shown":"1/round"},"verify.target":{"digest":"0175bf42637d2714","shown":"bug"},"verify.value":{"digest":"acb2507b6d5b74e8","shown":"length"},"compare.champion":{"digest":"8335276f1385b27b","shown":"1"},"compare.challenger":{"digest":"f896200764a1e4bf","shown":"2"},"compare.budget":{"digest":"cc76adee993f374b","shown":"1/round"}}}'
    report: '{"model":"tickets","updated_at":1767225960.000001,"fresh_until":1767226140.000001,"failure":null,"health":"unaudited","health_reason":"The error is unknown, because there is no audit budget.","conditions":{},"findings":[],"data_warnings":{},"covers_until":null,"error":null,"lower":null,"upper":null,"estimate_labels":0,"retired_versions":[],"audit":null,"confidence":0.1,"level_set":null,"error_limit":null,"breached":null,"breached_since":null,"contradicted":null,"gap_widened":null,"verification_yield":1.0,"verification":{"labels":1,"found":1,"found_by_audit":0,"value":6.0,"total_value":6.0,"valued_share":1.0,"sorted_yield":{"value":1.0,"lower":1.0,"upper":1.0},"sorted_value":{"value":6.0,"lower":6.0,"upper":6.0}},"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"roc_auc":null,"average_precision":null,"calibration_error":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"outcome_error":null,"outcomes":null,"proxy":null,"comparison":{"champion":"1","challenger":"2","mode":"shadow","margin":0.0,"verdict":null,"reason":"Undecided. They disagree on 100.0% of the items. The error differs by +100.00 points (-89.25 to +100.00).","difference":1.0,"lower":-0.8925041175056588,"upper":1.0,"cost_difference":null,"disagreement":1.0,"labels":2,"is_open":true,"classes":{"bug":{"wins":0,"losses":2}},"segments":{},"started_at":1767225600.0,"decided_at":null,"challenger_seen_at":1767225960.0},"window_predictions":4,"predictions_total":4,"resent_predictions_total":0,"verified_positives_total":1,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{"accepted":2},"spending":{"audit":{"budget":0.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0},"verify":{"budget":1.0,"budget_left":1,"reserve":0.0,"reserve_left":0,"requests_total":1,"open_requests":0,"window_labels":1},"compare":{"budget":1.0,"budget_left":1,"reserve":0.0,"reserve_left":0,"requests_total":1,"open_requests":0,"window_labels":1}},"window_requests":2,"window_answers":2,"response_rate":1.0,"label_latency_median":9.5367431640625e-7,"label_latency_p95":9.5367431640625e-7,"labellers":{"a":{"labels":2,"agreement":null,"latency":9.5367431640625e-7}},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":1767225960.000001,"evidence_at":null,"waiting_since":null,"waited_working_time":null,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225900.0,"error":null,"lower":null,"upper":null,"confidence":null,"breached":null,"verification_yield":null},{"time":1767225960.0,"error":null,"lower":null,"upper":null,"confidence":0.1,"breached":null,"verification_yield":null}]}'
