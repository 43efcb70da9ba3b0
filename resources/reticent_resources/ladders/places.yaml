# `millions` is a rough population, from which a region's bits are worked out. `codes` are the
# abbreviations of states in addresses. Names that are also common words are left out.
ties:
  home: {specific: "lives in {} | 住在{}", general: prefers options near home | 偏好离家近的选择, trait: region, past: former}
  former: {specific: "has lived in {} | 曾在{}生活", general: &ties has ties to a particular region | 与某个地区有渊源, trait: former region, past: former}
  origin: {specific: "has roots in {} | 来自{}", general: *ties, trait: origin, past: origin}
  work: {specific: "works in {} | 在{}工作", general: *ties, trait: region}
  trip: {specific: "has planned travel in {} | 安排过前往{}的行程", general: &travels sometimes travels | 有时会出行, past: visited}
  visited: {specific: "has travelled in {} | 去过{}", general: *travels, past: visited}
not_places: air france, air canada, air china, new york times, bank of america, bank of china, 中国银行 北京时间 北京烤鸭 兰州拉面 重庆小面 扬州炒饭 大理石 长春花 三明治
areas:
- name: the British Isles | 不列颠群岛
  millions: 73
  words: uk, united kingdom, britain, england, 英国 英格兰
  regions:
  - {name: the north of England | 英格兰北部, millions: 16, words: "leeds, manchester, liverpool, sheffield, newcastle, york, bradford, hull, sunderland, durham, preston, lancaster, carlisle, bolton, salford, stockport, huddersfield, harrogate, wakefield, middlesbrough, blackpool, chester, yorkshire, lancashire, cumbria, northumberland, cheshire, lake district, 利兹 曼彻斯特 利物浦 谢菲尔德 纽卡斯尔"}
  - {name: central England | 英格兰中部, millions: 11, words: "birmingham, nottingham, leicester, coventry, derby, wolverhampton, stoke-on-trent, northampton, shrewsbury, warwick, derbyshire, shropshire, lincolnshire, midlands, 伯明翰 诺丁汉 考文垂"}
  - {name: the south-east of England | 英格兰东南部, millions: 25, words: "london, brighton, oxford, cambridge, southampton, portsmouth, norwich, ipswich, luton, milton keynes, canterbury, guildford, croydon, hackney, islington, camden, brixton, kent, surrey, sussex, essex, hampshire, norfolk, suffolk, 伦敦 牛津 剑桥 布莱顿"}
  - {name: the south-west of England | 英格兰西南部, millions: 6, words: "bristol, exeter, plymouth, bournemouth, swindon, cheltenham, gloucester, truro, cornwall, devon, somerset, dorset, cotswolds, 布里斯托"}
  - {name: northern Britain | 不列颠北部, millions: 5.5, words: "scotland, edinburgh, glasgow, aberdeen, dundee, inverness, stirling, fife, orkney, shetland, skye, 苏格兰 爱丁堡 格拉斯哥"}
  - {name: western Britain | 不列颠西部, millions: 9, words: "wales, cardiff, swansea, wrexham, aberystwyth, snowdonia, 威尔士 卡迪夫"}
  - {name: the island of Ireland | 爱尔兰岛, millions: 7, words: "ireland, dublin, cork, galway, limerick, waterford, belfast, derry, 爱尔兰 都柏林 贝尔法斯特"}
- name: North America | 北美
  millions: 380
  words: usa, united states, the us, canada, 美国 加拿大
  regions:
  - {name: the north-eastern United States | 美国东北部, millions: 57, codes: NY NJ PA MA CT RI VT NH ME, words: "new york, nyc, brooklyn, manhattan, bronx, boston, philadelphia, pittsburgh, newark, jersey city, hoboken, albany, rochester, syracuse, hartford, new haven, providence, massachusetts, connecticut, vermont, maine, new hampshire, rhode island, new jersey, pennsylvania, new england, 纽约 波士顿 费城 匹兹堡 新泽西"}
  - {name: the southern United States | 美国南部, millions: 130, codes: TX FL GA NC SC VA TN KY AL MS LA AR OK MD DC DE WV, words: "texas, florida, north carolina, south carolina, virginia, tennessee, kentucky, alabama, mississippi, louisiana, arkansas, oklahoma, maryland, delaware, washington dc, washington d.c, houston, dallas, austin, san antonio, fort worth, el paso, miami, orlando, tampa, jacksonville, atlanta, savannah, charlotte, raleigh, asheville, charleston, nashville, memphis, knoxville, louisville, new orleans, tulsa, baltimore, 得克萨斯 佛罗里达 休斯顿 达拉斯 奥斯汀 迈阿密 亚特兰大"}
  - {name: the American Midwest | 美国中西部, millions: 69, codes: IL OH MI WI MN IN IA MO KS NE ND SD, words: "illinois, ohio, michigan, wisconsin, minnesota, indiana, iowa, missouri, kansas, nebraska, dakota, chicago, detroit, cleveland, columbus, cincinnati, milwaukee, madison, minneapolis, indianapolis, st louis, st. louis, omaha, des moines, ann arbor, 芝加哥 底特律 密歇根 俄亥俄"}
  - {name: the western United States | 美国西部, millions: 79, codes: CA OR WA NV AZ CO UT NM ID MT WY AK HI, words: "california, oregon, washington state, nevada, arizona, colorado, utah, new mexico, idaho, montana, wyoming, alaska, hawaii, los angeles, san francisco, san diego, san jose, oakland, berkeley, sacramento, fresno, palo alto, bay area, seattle, tacoma, spokane, portland, denver, boulder, phoenix, tucson, las vegas, reno, salt lake city, albuquerque, santa fe, boise, anchorage, honolulu, 加州 洛杉矶 旧金山 硅谷 西雅图 丹佛 拉斯维加斯 夏威夷"}
  - {name: eastern Canada | 加拿大东部, millions: 27, codes: ON QC NS NB NL, words: "ontario, quebec, nova scotia, new brunswick, newfoundland, toronto, montreal, ottawa, mississauga, 多伦多 蒙特利尔 渥太华 魁北克"}
  - {name: western Canada | 加拿大西部, millions: 13, codes: BC AB SK MB, words: "british columbia, alberta, saskatchewan, manitoba, vancouver, calgary, edmonton, winnipeg, saskatoon, banff, 温哥华 卡尔加里"}
- name: Europe | 欧洲
  millions: 740
  words: europe, 欧洲
  regions:
  - {name: western Europe | 西欧, millions: 100, words: "france, netherlands, holland, belgium, luxembourg, paris, lyon, marseille, toulouse, bordeaux, lille, nantes, strasbourg, montpellier, grenoble, provence, brittany, normandy, amsterdam, rotterdam, utrecht, the hague, eindhoven, groningen, leiden, brussels, antwerp, ghent, bruges, 法国 荷兰 比利时 巴黎 里昂 马赛 阿姆斯特丹 鹿特丹 布鲁塞尔"}
  - {name: central Europe | 中欧, millions: 165, words: "germany, austria, switzerland, poland, czechia, czech republic, slovakia, hungary, slovenia, berlin, munich, hamburg, frankfurt, cologne, stuttgart, dusseldorf, leipzig, dresden, bremen, freiburg, heidelberg, bavaria, vienna, salzburg, graz, innsbruck, zurich, geneva, basel, bern, lausanne, warsaw, krakow, gdansk, wroclaw, poznan, prague, brno, bratislava, budapest, ljubljana, 德国 奥地利 瑞士 波兰 捷克 匈牙利 柏林 慕尼黑 法兰克福 维也纳 苏黎世 日内瓦 华沙 布拉格 布达佩斯"}
  - {name: southern Europe | 南欧, millions: 135, words: "spain, portugal, italy, greece, malta, cyprus, croatia, madrid, barcelona, valencia, seville, malaga, bilbao, granada, mallorca, tenerife, lisbon, porto, coimbra, algarve, madeira, rome, milan, naples, turin, florence, venice, bologna, verona, trieste, palermo, sicily, sardinia, tuscany, athens, thessaloniki, crete, santorini, naxos, corfu, azores, zagreb, dubrovnik, 西班牙 葡萄牙 意大利 希腊 克罗地亚 马德里 巴塞罗那 里斯本 波尔图 罗马 米兰 佛罗伦萨 威尼斯 雅典"}
  - {name: northern Europe | 北欧, millions: 34, words: "sweden, norway, denmark, finland, iceland, estonia, latvia, lithuania, stockholm, gothenburg, malmo, uppsala, oslo, bergen, trondheim, tromsø, copenhagen, aarhus, helsinki, tampere, reykjavik, tallinn, riga, vilnius, 瑞典 挪威 丹麦 芬兰 冰岛 斯德哥尔摩 奥斯陆 哥本哈根 赫尔辛基"}
  - {name: eastern Europe | 东欧, millions: 240, words: "russia, ukraine, belarus, romania, bulgaria, serbia, bosnia, albania, moldova, moscow, st petersburg, kyiv, kiev, lviv, odesa, minsk, bucharest, cluj, belgrade, sarajevo, tirana, 俄罗斯 乌克兰 罗马尼亚 塞尔维亚 莫斯科 圣彼得堡 基辅"}
- name: East Asia | 东亚
  millions: 1650
  words: china, mongolia, ulaanbaatar, 中国 蒙古国
  regions:
  - {name: northern China | 华北地区, millions: 170, words: "beijing, tianjin, hebei, shanxi, inner mongolia, shijiazhuang, taiyuan, hohhot, 北京 天津 河北 山西 内蒙古 石家庄 唐山 保定 廊坊 邯郸 秦皇岛 张家口 承德 太原 呼和浩特 包头 鄂尔多斯 海淀 朝阳区 丰台 昌平 望京 回龙观 呼伦贝尔 沧州 邢台 赤峰"}
  - {name: north-eastern China | 东北地区, millions: 97, words: "liaoning, jilin, heilongjiang, shenyang, dalian, harbin, changchun, 辽宁 吉林 黑龙江 沈阳 大连 鞍山 丹东 锦州 长春 延吉 哈尔滨 大庆 齐齐哈尔 牡丹江"}
  - {name: eastern China | 华东地区, millions: 425, words: "shanghai, jiangsu, zhejiang, anhui, fujian, jiangxi, shandong, nanjing, suzhou, hangzhou, ningbo, wuxi, hefei, xiamen, fuzhou, qingdao, jinan, 上海 江苏 浙江 安徽 福建 江西 山东 南京 苏州 无锡 常州 南通 扬州 徐州 镇江 盐城 昆山 杭州 宁波 温州 绍兴 嘉兴 湖州 金华 台州 义乌 舟山 合肥 芜湖 黄山 福州 厦门 泉州 漳州 南昌 赣州 九江 景德镇 济南 青岛 烟台 威海 潍坊 淄博 临沂 浦东 徐汇 静安 闵行 余杭 虹桥 宿迁 淮安 连云港 丽水 衢州 安庆 蚌埠 莆田 上饶 泰安 济宁 菏泽 山东德州 德州市"}
  - {name: central China | 华中地区, millions: 222, words: "henan, hubei, hunan, wuhan, changsha, zhengzhou, luoyang, 河南 湖北 湖南 郑州 洛阳 开封 南阳 新乡 武汉 宜昌 襄阳 荆州 长沙 株洲 湘潭 岳阳 衡阳 常德 张家界"}
  - {name: southern China | 华南地区, millions: 195, words: "guangdong, guangxi, hainan, guangzhou, shenzhen, dongguan, foshan, zhuhai, guilin, sanya, hong kong, kowloon, macau, 广东 广西 海南 广州 深圳 东莞 佛山 珠海 惠州 中山市 汕头 潮州 湛江 江门 南宁 桂林 柳州 北海市 海口 三亚 香港 澳门 天河区 福田区"}
  - {name: south-western China | 西南地区, millions: 205, words: "sichuan, yunnan, guizhou, tibet, chongqing, chengdu, kunming, guiyang, lhasa, 四川 云南 贵州 西藏 重庆 成都 绵阳 乐山 宜宾 泸州 昆明 大理 丽江 西双版纳 贵阳 遵义 拉萨 九寨沟 自贡 稻城 香格里拉 德阳 南充 曲靖"}
  - {name: north-western China | 西北地区, millions: 104, words: "shaanxi, gansu, qinghai, ningxia, xinjiang, xi'an, lanzhou, urumqi, 陕西 甘肃 青海 宁夏 新疆 西安 咸阳 宝鸡 延安 兰州 敦煌 西宁 银川 乌鲁木齐 喀什 伊犁"}
  - {name: East Asia | 东亚, millions: 1650, words: "japan, korea, taiwan, tokyo, osaka, kyoto, yokohama, nagoya, sapporo, fukuoka, kobe, hiroshima, hokkaido, okinawa, seoul, busan, incheon, jeju, taipei, kaohsiung, taichung, tainan, 日本 韩国 台湾 东京 大阪 京都 横滨 名古屋 札幌 福冈 奈良 北海道 冲绳 首尔 釜山 济州 台北 高雄 台中 台南"}
- {name: South-East Asia | 东南亚, millions: 690, words: "singapore, malaysia, thailand, vietnam, indonesia, philippines, cambodia, laos, myanmar, kuala lumpur, penang, bangkok, chiang mai, phuket, hanoi, ho chi minh, saigon, da nang, jakarta, bali, bandung, surabaya, manila, cebu, quezon city, phnom penh, siem reap, yangon, 新加坡 马来西亚 泰国 越南 印尼 印度尼西亚 菲律宾 柬埔寨 老挝 缅甸 吉隆坡 槟城 曼谷 清迈 普吉 河内 胡志明 岘港 雅加达 巴厘岛 马尼拉"}
- name: South Asia | 南亚
  millions: 1950
  words: india, pakistan, bangladesh, sri lanka, nepal, bhutan, maldives, karachi, lahore, islamabad, dhaka, chittagong, colombo, kathmandu, kolkata, 印度 巴基斯坦 孟加拉 斯里兰卡 尼泊尔 马尔代夫 加德满都
  regions:
  - {name: northern India | 印度北部, millions: 450, words: "delhi, gurgaon, gurugram, noida, jaipur, lucknow, chandigarh, varanasi, amritsar, rajasthan, uttar pradesh, 德里"}
  - {name: southern India | 印度南部, millions: 270, words: "bangalore, bengaluru, chennai, hyderabad, kochi, mysore, coimbatore, kerala, karnataka, tamil nadu, 班加罗尔"}
  - {name: western India | 印度西部, millions: 200, words: "mumbai, pune, ahmedabad, surat, nagpur, goa, gujarat, maharashtra, 孟买"}
- {name: western Asia | 西亚, millions: 380, words: "turkey, turkiye, israel, lebanon, iran, iraq, saudi arabia, uae, qatar, kuwait, oman, bahrain, armenia, azerbaijan, istanbul, ankara, izmir, tel aviv, jerusalem, haifa, beirut, amman, tehran, baghdad, riyadh, jeddah, dubai, abu dhabi, doha, muscat, tbilisi, yerevan, baku, 土耳其 以色列 伊朗 沙特 阿联酋 卡塔尔 格鲁吉亚 伊斯坦布尔 迪拜 阿布扎比 多哈"}
- {name: Central Asia | 中亚, millions: 80, words: "kazakhstan, uzbekistan, kyrgyzstan, almaty, astana, tashkent, samarkand, bishkek, 哈萨克斯坦 乌兹别克斯坦 阿拉木图 撒马尔罕"}
- name: Africa | 非洲
  millions: 1450
  words: africa, 非洲
  regions:
  - {name: North Africa | 北非, millions: 260, words: "egypt, morocco, tunisia, algeria, cairo, casablanca, marrakech, marrakesh, rabat, tunis, algiers, 埃及 摩洛哥 突尼斯 开罗"}
  - {name: West Africa | 西非, millions: 440, words: "nigeria, ghana, senegal, ivory coast, lagos, abuja, ibadan, accra, kumasi, dakar, abidjan, 尼日利亚 加纳 拉各斯"}
  - {name: East Africa | 东非, millions: 480, words: "kenya, tanzania, uganda, ethiopia, rwanda, nairobi, kisumu, mombasa, dar es salaam, zanzibar, kampala, addis ababa, kigali, 肯尼亚 坦桑尼亚 埃塞俄比亚 内罗毕"}
  - {name: southern Africa | 非洲南部, millions: 140, words: "south africa, namibia, botswana, zimbabwe, zambia, johannesburg, cape town, durban, pretoria, windhoek, harare, lusaka, 南非 开普敦 约翰内斯堡"}
- name: Latin America | 拉丁美洲
  millions: 660
  words: latin america, 拉美
  regions:
  - {name: South America | 南美洲, millions: 435, words: "brazil, argentina, chile, peru, colombia, ecuador, bolivia, uruguay, paraguay, venezuela, sao paulo, rio de janeiro, brasilia, curitiba, recife, porto alegre, buenos aires, mendoza, santiago, valparaiso, lima, cusco, bogota, medellin, quito, la paz, montevideo, caracas, patagonia, 巴西 阿根廷 智利 秘鲁 哥伦比亚 圣保罗 里约 布宜诺斯艾利斯"}
  - {name: Middle America | 中部美洲, millions: 225, words: "mexico, guatemala, costa rica, panama, honduras, nicaragua, el salvador, cuba, jamaica, puerto rico, dominican republic, trinidad, barbados, guadalajara, monterrey, oaxaca, cancun, puebla, havana, 墨西哥 古巴 巴拿马 哥斯达黎加 坎昆"}
- name: Oceania | 大洋洲
  millions: 45
  words: australia, new zealand, fiji, samoa, auckland, wellington, christchurch, dunedin, queenstown, perth, adelaide, darwin, 澳大利亚 澳洲 新西兰 斐济 奥克兰 惠灵顿 基督城 珀斯 阿德莱德
  regions:
  - {name: eastern Australia | 澳大利亚东部, millions: 21, codes: NSW VIC QLD ACT TAS, words: "sydney, melbourne, brisbane, canberra, hobart, gold coast, cairns, wollongong, geelong, new south wales, queensland, tasmania, 悉尼 墨尔本 布里斯班 堪培拉 黄金海岸"}
