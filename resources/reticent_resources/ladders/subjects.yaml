# Each subject maps the wording of a category to its words. `pastimes` can be done, `tastes`
# only liked or disliked, `things` only talked about, and `hints` point to the subject alone.
sentences:
  likes: enjoys {} | 喜欢{}
  dislikes: has some dislikes when it comes to {} | 在{}方面有不喜欢的东西
  does: makes time for {} | 平时会花时间在{}上
  asked: has shown an interest in {} | 对{}表现出兴趣
not_subjects: silk road, family history, medical history, browser history, order history, purchase history, chat history, walking distance, third party, political party, political parties, 历史记录, running late, running out, running low, run out, run into, long run, run a, run the, running a, running the, rock bottom, pop up, pop in, to book, i book, only book, always book, game plan, piece of cake, cup of tea, train of thought, hot dog, 马上 酒店式 茶几 茶色 熊猫 天猫 跑题 跑腿 跑通 鱼尾 书面 秘书 证书 说明书 小红书 画面 计划 流行病 面包车 咖啡色 游戏规则 摸鱼 酒精 象牙
subjects:
  style of answers:
    name: how answers are written | 回答方式
    things:
      the length of answers | 回答的详略: concise, brief answer, short answer, long answer, detailed answer, keep it short, to the point, verbose, wordy, summary, summaries, tl;dr, preamble, 简洁 简短 啰嗦 长篇大论 废话 言简意赅 先说结论 先给结论
      the layout of answers | 回答的排版: bullet, bullet point, numbered list, in a table, heading, markdown, checklist, step by step, chart, diagram, plain text, paragraph, 表格 列表 分点 要点 分步骤 图表 排版 清单
      tone and wording | 语气措辞: tone, formal, informal, blunt, jargon, emoji, exclamation mark, sugarcoat, plain english, plain language, spelling, oxford comma, flattery, 语气 措辞 口吻 术语 表情符号 感叹号 客套 大白话 直说
      how things are explained | 讲解方式: analogy, analogies, worked example, citation, metric, imperial, celsius, fahrenheit, 举例 打比方 类比 出处 公制
    hints:
      answers | 回答: answer, reply, replies, response, explanation, explain, feedback, wording, 回答 回复 解释 建议
  food:
    name: food | 饮食
    tastes:
      Asian food | 亚洲风味: sushi, ramen, pho, dim sum, dumpling, kimchi, curry, curries, biryani, dal, thai food, indian food, chinese food, japanese food, korean food, hot pot, hotpot, noodle, miso, 寿司 拉面 日料 韩餐 泰餐 咖喱 刺身
      Chinese regional cooking | 地方菜: sichuan food, cantonese food, 川菜 粤菜 湘菜 鲁菜 淮扬菜 东北菜 本帮菜 潮汕菜 火锅 早茶 烤鸭 麻辣烫 螺蛳粉 小吃
      Mediterranean food | 地中海风味: pasta, pizza, risotto, tapas, paella, hummus, falafel, italian food, greek food, 意面 披萨 意大利菜
      Latin American food | 拉美风味: taco, burrito, ceviche, empanada, mexican food, 墨西哥菜
      bold flavours | 重口味食物: spicy, chilli, chili, hot sauce, 辣 麻辣 重口味
      sweet things | 甜食: dessert, chocolate, cake, ice cream, pastry, pastries, cookie, biscuit, candy, sweets, pudding, 甜品 甜点 甜食 蛋糕 巧克力 冰淇淋
      seafood | 水产: seafood, oyster, salmon, shrimp, prawn, mussel, sardine, anchovies, 海鲜 虾 螃蟹 生蚝 三文鱼 吃鱼
      meat dishes | 肉类菜肴: steak, beef, pork, lamb, chicken, bacon, burger, barbecue, bbq, 牛肉 羊肉 猪肉 鸡肉 鸡胸肉 牛排 烧烤 烤肉 红烧肉
      fruit and vegetables | 蔬果: vegetable, salad, fruit, mushroom, broccoli, aubergine, eggplant, olive, lentil, tofu, mango, 蔬菜 水果 沙拉 蘑菇 豆腐 榴莲 苦瓜 茄子
    pastimes:
      baking | 烘焙: bake, baking, sourdough, 烘焙 烤面包
      home cooking | 下厨: cook, cooking, meal prep, fermenting, pickling, 做饭 做菜 下厨 烹饪 煲汤
    things:
      diet | 饮食结构: vegan, vegetarian, pescatarian, keto, low-carb, plant-based, protein, intermittent fasting, 素食 吃素 低碳水 轻食 生酮
      seasoning | 调味: coriander, cilantro, garlic, onion, ginger, spice, herb, salty, savoury, savory, 香菜 葱 蒜 生姜 清淡 口味
      eating out | 外出就餐: restaurant, takeaway, takeout, street food, brunch, 餐厅 外卖 下馆子 探店
    hints:
      meals | 三餐: food, eat, eating, meal, breakfast, lunch, dinner, snack, recipe, dish, cuisine, bread, cheese, rice, soup, egg, 吃 早餐 早饭 午饭 晚饭 晚餐 食谱 菜 米饭 面条 面食 饺子 零食
  drink:
    name: drinks | 饮品
    tastes:
      hot drinks | 茶或咖啡: coffee, espresso, latte, cappuccino, americano, flat white, pour-over, decaf, tea, matcha, oolong, earl grey, chai, rooibos, cocoa, 咖啡 拿铁 手冲 茶 普洱 龙井 乌龙 单丛 铁观音
      alcoholic drinks | 酒类: wine, beer, ale, stout, ipa, cider, whisky, whiskey, gin, rum, cocktail, champagne, riesling, pinot, 红酒 葡萄酒 啤酒 精酿 白酒 黄酒 威士忌 鸡尾酒 清酒
      soft drinks | 软饮: juice, smoothie, soda, cola, kombucha, sparkling water, bubble tea, 奶茶 果汁 可乐 气泡水 豆浆
    hints:
      drinking | 喝的: drink, drinking, alcohol, caffeine, 喝 饮料
  music:
    name: music | 音乐
    pastimes:
      classical music | 古典音乐: classical music, opera, symphony, baroque, chamber music, bach, mozart, beethoven, chopin, mahler, debussy, 古典乐 古典音乐 交响 歌剧 巴赫 莫扎特 贝多芬 肖邦
      jazz, blues or soul | 爵士或蓝调类音乐: jazz, blues, bebop, motown, funk, soul music, r&b, bossa nova, coltrane, miles davis, 爵士 蓝调 布鲁斯
      guitar music | 摇滚类音乐: rock music, classic rock, indie rock, post-rock, punk, heavy metal, grunge, shoegaze, beatles, radiohead, 摇滚 朋克 重金属 后摇
      popular music | 流行音乐: pop music, k-pop, kpop, hip-hop, rap, reggae, taylor swift, 流行歌 流行音乐 说唱 嘻哈 粤语歌 周杰伦
      electronic music | 电子音乐: techno, house music, edm, ambient, synthwave, lo-fi, drum and bass, 电音 电子乐
      folk and traditional music | 民间与传统音乐: folk music, bluegrass, country music, fado, flamenco, 民谣 民乐 京剧 昆曲 越剧 戏曲
      musical instruments | 乐器: piano, guitar, violin, cello, viola, drums, flute, saxophone, clarinet, trumpet, ukulele, banjo, accordion, harp, synthesizer, 钢琴 吉他 小提琴 大提琴 古筝 古琴 二胡 琵琶 笛子 尤克里里 架子鼓 手碟 口琴
      singing | 唱歌: sing, singing, choir, karaoke, 唱歌 合唱 k歌
      live music | 现场音乐: concert, gig, music festival, 演唱会 音乐会 音乐节
    hints:
      listening | 听歌: music, song, album, playlist, band, vinyl, 音乐 歌 专辑 乐队 黑胶
  sport:
    name: sport and exercise | 运动
    pastimes:
      racket sports | 持拍类运动: tennis, badminton, squash, padel, pickleball, table tennis, ping pong, 网球 羽毛球 乒乓球 壁球
      team sports | 团队球类运动: football, soccer, basketball, volleyball, rugby, cricket, baseball, hockey, netball, handball, softball, nba, nfl, premier league, 足球 篮球 排球 棒球 橄榄球 英超 踢球
      endurance sports | 耐力运动: running, jog, jogging, marathon, parkrun, triathlon, cycling, road bike, i run, 跑步 慢跑 晨跑 夜跑 马拉松 半马 越野跑 骑行 铁人三项
      water sports | 水上运动: swim, swimming, surf, surfing, kayak, kayaking, canoeing, rowing, sailing, scuba, diving, snorkelling, snorkeling, paddleboarding, 游泳 冲浪 潜水 皮划艇 帆船 桨板
      strength training | 力量训练: gym, weightlifting, powerlifting, lift weights, crossfit, kettlebell, dumbbell, deadlift, squat, calisthenics, 健身 撸铁 举铁 哑铃 深蹲 硬拉 壶铃
      mind and body exercise | 身心类运动: yoga, pilates, tai chi, qigong, stretching, barre, 瑜伽 普拉提 太极 八段锦 拉伸
      combat sports | 格斗类运动: boxing, kickboxing, judo, karate, taekwondo, jiu-jitsu, bjj, muay thai, fencing, aikido, 拳击 柔道 跆拳道 空手道 柔术 击剑 武术 散打
      winter sports | 冰雪运动: ski, skiing, snowboarding, ice skating, curling, 滑雪 滑冰
      climbing | 攀爬类运动: climbing, bouldering, mountaineering, 攀岩 抱石
      dancing | 舞蹈: dance, dancing, ballet, tango, lindy hop, zumba, 跳舞 舞蹈 芭蕾 街舞 广场舞 探戈
      precision sports | 技巧类运动: golf, archery, darts, snooker, bowling, billiards, 高尔夫 射箭 台球 保龄球
      motor sport | 赛车运动: formula 1, formula one, f1, motogp, karting, 赛车 卡丁车
    hints:
      exercise | 锻炼: sport, exercise, workout, work out, cardio, fitness, run, 运动 锻炼 训练 有氧
  outdoors:
    name: the outdoors | 户外活动
    pastimes:
      getting out on foot | 徒步或散步: hike, hiking, trekking, hillwalking, rambling, long walk, walking, backpacking, 徒步 爬山 登山 散步
      camping | 野营: camping, campervan, bushcraft, tent, 露营 野营 帐篷 野餐
      watching nature | 观察自然: birdwatching, birding, wildlife, stargazing, foraging, 观鸟 观星 赏花
      angling | 垂钓: fishing, angling, 钓鱼 路亚 海钓
    hints:
      nature | 自然: outdoors, nature, mountain, forest, trail, 户外 大自然 公园
  travel:
    name: travel | 旅行
    pastimes:
      trips by road, rail or sea | 陆路或水路旅行: road trip, sleeper train, night train, cruise, 自驾游 邮轮 绿皮火车
      seaside holidays | 海边度假: beach, beaches, seaside, 海岛 海边 沙滩
      sightseeing | 观光游览: sightseeing, old town, city break, castle, ruins, 古镇 古迹 古建筑 景点
      independent travel | 自助旅行: solo travel, travel alone, travelling alone, traveling alone, 自由行 独自旅行 穷游
    things:
      flights and seats | 航班和座位: flight, airline, aisle, window seat, layover, carry-on, economy, business class, red-eye, airport, luggage, 航班 飞机 靠窗 靠过道 转机 经济舱 商务舱 托运 红眼
      places to stay | 住宿: hotel, hostel, airbnb, guesthouse, resort, 酒店 民宿 青旅 住宿
    hints:
      trips | 出游: travel, travelling, traveling, trip, holiday, vacation, itinerary, abroad, tour, 旅行 旅游 度假 行程 出游 跟团
  books:
    name: books and writing | 阅读写作
    pastimes:
      speculative fiction | 幻想类作品: science fiction, sci-fi, fantasy, dystopian, cyberpunk, tolkien, le guin, 科幻 奇幻 玄幻 仙侠 武侠 三体
      crime and suspense stories | 悬疑类作品: mystery, mysteries, crime novel, crime fiction, detective, thriller, whodunit, agatha christie, 推理 悬疑 侦探 东野圭吾
      literature | 文学作品: poetry, poem, haiku, literary fiction, short stories, historical fiction, novel, austen, shakespeare, 诗 散文 名著 小说 宋词 红楼梦
      non-fiction | 非虚构作品: non-fiction, nonfiction, biography, biographies, memoir, 传记 非虚构 纪实 回忆录
      comics | 漫画类作品: comic, manga, graphic novel, 漫画
      writing | 写作: creative writing, journaling, journalling, diary, blogging, fan fiction, 写作 日记 手账
      spoken audio | 有声内容: podcast, audiobook, 播客 有声书
    hints:
      reading | 阅读: book, read, reading, author, kindle, fiction, paperback, library, 书 阅读 作家
  film and stage:
    name: film and stage | 影视演出
    pastimes:
      films | 电影: film, movie, cinema, film noir, westerns, hitchcock, 电影 文艺片 恐怖片 动作片 港片
      animation | 动画作品: anime, animation, cartoon, ghibli, pixar, 动漫 动画 宫崎骏 追番
      series and shows | 剧集节目: tv series, tv show, sitcom, k-drama, period drama, reality tv, 电视剧 美剧 韩剧 日剧 英剧 综艺 追剧 古装剧
      factual programmes | 纪实节目: documentary, documentaries, 纪录片
      live performance | 现场演出: theatre, theater, musicals, stand-up, improv, 话剧 音乐剧 脱口秀 相声
    hints:
      watching | 观看: tv, television, netflix, subtitle, spoiler, episode, horror, comedy, 字幕 剧透 影院
  games:
    name: games | 游戏
    pastimes:
      tabletop games | 桌面游戏: board game, card game, dungeons, d&d, warhammer, catan, poker, mahjong, 桌游 麻将 扑克 剧本杀 掼蛋
      strategy games | 策略类游戏: chess, strategy game, shogi, backgammon, 围棋 象棋 策略游戏
      video games | 电子游戏: video game, gaming, rpg, roguelike, minecraft, zelda, stardew, nintendo, playstation, xbox, 手游 网游 单机 主机游戏 王者荣耀 原神 塞尔达 电竞
      puzzles | 益智游戏: puzzle, crossword, sudoku, jigsaw, wordle, trivia, pub quiz, escape room, 拼图 数独 魔方 密室 解谜
    hints:
      playing | 玩: game, 游戏
  art and crafts:
    name: art and crafts | 艺术手工
    pastimes:
      drawing and painting | 书画: drawing, sketching, painting, watercolour, watercolor, gouache, calligraphy, printmaking, linocut, 画画 绘画 素描 水彩 油画 国画 书法 篆刻 版画 速写
      textile crafts | 布艺编织: knit, knitting, crochet, sew, sewing, embroidery, quilting, weaving, cross-stitch, yarn, 编织 钩针 刺绣 缝纫 十字绣 织毛衣
      making things by hand | 手作: pottery, ceramics, woodworking, woodwork, carving, leatherwork, origami, bookbinding, model kit, lego, 3d printing, 陶艺 木工 木雕 皮具 折纸 剪纸 乐高 手办 手工
      photography | 摄影: photography, camera, darkroom, film photography, film camera, 摄影 拍照 相机 胶片
      art and exhibitions | 艺术展览: museum, gallery, galleries, exhibition, sculpture, architecture, 博物馆 美术馆 展览 看展
      collecting | 收藏: antique, stamp collecting, fountain pen, 收藏 集邮 古董 钢笔 文玩
    hints:
      art | 艺术: art, craft, paint, draw, 艺术
  home:
    name: the home | 家居
    pastimes:
      home improvement | 布置家居: diy, decorating, renovating, renovation, interior design, 装修 家装 软装
    things:
      furnishings | 家具陈设: furniture, sofa, mattress, curtain, rug, lamp, lighting, decor, candle, 家具 沙发 床垫 窗帘 灯光 香薰
      housework | 家务: cleaning, laundry, declutter, decluttering, chores, ironing, dishwasher, vacuum, 家务 打扫 收纳 断舍离 洗碗机 扫地机
    hints:
      rooms | 房间: kitchen, bedroom, living room, apartment, thermostat, 厨房 卧室 客厅 空调
  gardening:
    name: plants | 植物
    pastimes:
      growing plants | 种植花草: gardening, houseplant, succulent, orchid, bonsai, fern, cactus, monstera, allotment, compost, seedling, vegetable garden, 园艺 养花 种菜 多肉 盆景 绿植 兰花 月季
    tastes:
      flowers | 花卉: flower, roses, tulip, lilies, peonies, dahlia, ikebana, 插花 鲜花 花艺
    hints:
      gardens | 花园: garden, plant, soil, 植物 花园 阳台
  animals:
    name: animals | 动物
    tastes:
      pets | 宠物: dog, cat, puppy, kitten, rabbit, hamster, parrot, guinea pig, tortoise, aquarium, pet, 猫 狗 兔子 仓鼠 鹦鹉 乌龟 鱼缸 养鱼 宠物
    pastimes:
      horses | 马术: horse, horse riding, pony, 骑马 马术
    hints:
      creatures | 动物: animal, bird, 动物 鸟
  technology:
    name: technology | 科技产品
    pastimes:
      programming | 编程: programming, coding, python, javascript, typescript, rust, java, golang, c++, sql, kotlin, haskell, open source, 编程 写代码 开源
      tinkering with electronics | 电子制作: raspberry pi, arduino, home automation, smart home, homelab, self-host, mechanical keyboard, drone, ham radio, 树莓派 智能家居 机械键盘 无人机
    things:
      devices | 电子设备: iphone, android, ipad, macbook, laptop, headphones, smartwatch, e-reader, 手机 平板 耳机 笔记本电脑
      software tools | 软件工具: linux, macos, vim, emacs, vs code, excel, spreadsheet, notion, obsidian, dark mode, git, docker, browser, 深色模式 浏览器 操作系统
      online privacy | 网络隐私: privacy, tracking, cloud storage, password manager, two-factor, 隐私 云存储
    hints:
      computers | 电脑: app, software, computer, code, gadget, 软件 电脑 代码 数码
  clothes:
    name: clothes and grooming | 穿着打扮
    pastimes:
      fashion | 穿搭: fashion, vintage clothes, streetwear, sneaker, jewellery, jewelry, 穿搭 汉服 球鞋 首饰 旗袍
      beauty and grooming | 美妆护理: skincare, makeup, perfume, lipstick, 护肤 化妆 香水 口红
    things:
      fabrics | 面料: linen, cotton, wool, cashmere, polyester, silk, denim, 纯棉 亚麻 羊毛 羊绒 真丝 化纤
    hints:
      clothing | 衣物: clothes, clothing, wear, outfit, shirt, dress, jacket, coat, jeans, shoes, boots, wardrobe, 衣服 穿 鞋 裙 外套 毛衣
  shopping:
    name: shopping | 购物
    pastimes:
      second-hand shopping | 淘二手: second-hand, secondhand, thrifting, thrift store, charity shop, flea market, 二手 闲鱼 旧货
    things:
      prices and value | 价格与性价比: budget, discount, coupon, bargain, frugal, value for money, cheapest, subscription, 性价比 预算 折扣 优惠券 比价 省钱
      sustainable choices | 环保消费: sustainable, eco-friendly, zero waste, plastic, organic, fair trade, recycling, 环保 有机 可持续
      gifts | 礼物: gift, 礼物 送礼
    hints:
      buying | 买东西: buy, buying, shop, shopping, brand, delivery, 买 购物 网购 品牌
  transport:
    name: getting around | 日常出行
    pastimes:
      cars | 汽车: classic car, electric car, 汽车 新能源车
      motorbikes | 摩托车: motorbike, motorcycle, 摩托
    things:
      public transport | 公共交通: bus, subway, metro, tram, by train, trains, public transport, public transit, ferry, 地铁 公交 高铁 火车
    hints:
      journeys | 通勤: commute, drive, driving, car, bike, bicycle, taxi, parking, 通勤 开车 打车 骑车 自行车
  learning:
    name: learning | 学习
    pastimes:
      languages | 语言学习: duolingo, vocabulary, grammar, learning spanish, learning french, learning german, learning japanese, learning italian, learning korean, learning mandarin, learning portuguese, ielts, toefl, linguistics, etymology, 日语 法语 德语 韩语 西班牙语 学英语 外语 背单词 雅思 托福
      history and ideas | 人文历史: history, philosophy, stoicism, mythology, archaeology, genealogy, psychology, economics, 历史 哲学 神话 考古 心理学 经济学
      science | 自然科学: science, physics, astronomy, biology, chemistry, mathematics, maths, geology, 科普 物理 天文 生物 化学 数学 地理
    hints:
      studying | 学习: learn, learning, study, studying, course, lesson, flashcard, exam, tutorial, 学习 课程 网课 考试 复习
  routine:
    name: daily routine | 日常安排
    things:
      sleeping and waking | 作息: wake up, get up, bedtime, go to bed, nap, early riser, night owl, morning person, alarm, 早起 早睡 熬夜 午觉 午睡 起床 作息 夜猫子
      planning and focus | 时间管理: to-do list, calendar, planner, pomodoro, deadline, meeting, reminder, deep work, procrastinate, 待办 日程 番茄钟 会议 开会 拖延 提醒
    hints:
      habits | 习惯: routine, schedule, morning, evening, weekend, sleep, 早上 晚上 周末 睡
  social life:
    name: social life | 社交
    pastimes:
      get-togethers | 聚会: party, parties, dinner party, hosting, book club, meetup, 聚会 聚餐 派对 读书会
      volunteering | 志愿活动: volunteer, volunteering, 志愿者 义工
    things:
      keeping in touch | 联络方式: phone call, texting, voice message, video call, small talk, social media, 打电话 语音 视频通话 朋友圈 寒暄
    hints:
      company | 人际: friend, introvert, extrovert, crowd, 朋友 社交 内向 外向 独处 人多
  wellbeing:
    name: ways to unwind | 放松方式
    pastimes:
      quiet reflection | 静心练习: meditate, meditation, mindfulness, breathwork, 冥想 正念 打坐
      spa treatments | 泡汤按摩: sauna, spa, massage, hot spring, 温泉 桑拿 按摩 泡脚 泡澡
    hints:
      rest | 休息: relax, unwind, 放松 解压
