# `share` is a rough share of adults. A `vague` field counts only when no other is named.
sentences:
  works: works in {} | 从事{}方面的工作
  worked: has worked in {} | 有{}方面的工作经历
  studies: is studying {} | 正在学习{}类专业
  studied: has studied {} | 学过{}类专业
  studies_something: is a student | 正在求学
  studied_something: has had a formal education | 接受过正规教育
sectors:
  technical: {name: a technical field | 技术, share: 0.12}
  people: {name: a field that serves people | 社会服务, share: 0.25}
  business: {name: the business world | 商务, share: 0.25}
  creative: {name: a creative field | 文化创意, share: 0.05}
  practical: {name: a practical field | 生产运营, share: 0.35}
fields:
- name: healthcare | 医疗健康
  sector: people
  share: 0.07
  words: nurse, nursing, doctor, physician, surgeon, gp, dentist, dental, hygienist, pharmacist, pharmacy, paramedic, emt, midwife, physiotherapist, physio, therapist, radiographer, radiologist, sonographer, anaesthetist, anesthesiologist, pediatrician, paediatrician, cardiologist, oncologist, dermatologist, psychiatrist, psychologist, optometrist, optician, dietitian, nutritionist, chiropractor, audiologist, phlebotomist, clinician, medical, hospital, clinic, podiatrist, osteopath, orthodontist, neurologist, speech pathologist, hospice, nhs, healthcare, kaiser permanente, 护士 护师 医生 医师 大夫 药师 药剂师 助产士 治疗师 康复师 营养师 牙医 医院 诊所 卫生院 医疗 心理咨询师
- name: animal care | 动物照护
  sector: people
  share: 0.004
  words: vet, veterinarian, veterinary, veterinary nurse, vet nurse, zookeeper, groomer, farrier, dog walker, dog trainer, 兽医 宠物医生 宠物医院 饲养员 宠物美容师
- name: social care | 社会照护
  sector: people
  share: 0.03
  words: social worker, care worker, care assistant, support worker, youth worker, caseworker, counsellor, counselor, childminder, nanny, care home, 社工 护工 月嫂 育儿嫂 保育员 养老院
- &education
  name: education | 教育
  sector: people
  share: 0.05
  words: teacher, teaching, tutor, lecturer, professor, headteacher, school principal, instructor, educator, teaching assistant, dean, education, 老师 教师 教授 讲师 助教 校长 辅导员 班主任 幼师 教研 教培 新东方
- {<<: *education, place_of_study: true, words: "school, college, university, academy, kindergarten, 学校 小学 中学 大学 学院 幼儿园"}
- name: science and research | 科研
  sector: technical
  share: 0.008
  words: scientist, researcher, postdoc, research fellow, research assistant, biologist, chemist, physicist, geologist, ecologist, astronomer, archaeologist, meteorologist, epidemiologist, statistician, lab technician, laboratory, biotech, pharmaceutical, pfizer, novartis, roche, astrazeneca, 研究员 科学家 物理学家 化学家 生物学家 地质学家 天文学家 考古学家 科研 博士后 实验员 研究所 研究院 实验室 中科院 制药 药企
- name: technology | 信息技术
  sector: technical
  share: 0.03
  words: software, software engineer, software architect, developer, programmer, devops, sre, sysadmin, system administrator, backend, frontend, front-end, back-end, full-stack, data scientist, data engineer, data analyst, machine learning, cloud architect, solutions architect, database, cybersecurity, network engineer, qa, cto, it support, it manager, scrum master, tech, technologies, google, microsoft, meta, apple, ibm, oracle, intel, nvidia, salesforce, adobe, cisco, sap, shopify, atlassian, spotify, infosys, tcs, wipro, 程序员 码农 软件 前端 后端 全栈 算法 运维 测试工程师 开发工程师 架构师 数据分析 网络安全 互联网 科技 腾讯 阿里 字节 百度 华为 小米 美团 网易 京东 快手 拼多多 微软 谷歌
- name: engineering | 工程技术
  sector: technical
  share: 0.02
  words: mechanical engineer, civil engineer, electrical engineer, structural engineer, chemical engineer, process engineer, aerospace, semiconductor, robotics, siemens, bosch, boeing, airbus, arup, 机械工程师 电气工程师 结构工程师 硬件工程师 工艺工程师 航天 半导体 芯片 西门子
- {name: a technical role | 专业技术, sector: technical, share: 0.08, vague: true, words: "engineer, engineering, technician, 工程师 技术员 技师 研发"}
- name: finance | 财务金融
  sector: business
  share: 0.04
  words: accountant, accounting, auditor, bookkeeper, actuary, banker, bank, banking, teller, trader, underwriter, financial, finance, investment, insurance, tax, payroll, treasurer, cfo, fund manager, loan officer, hsbc, barclays, jpmorgan, goldman sachs, morgan stanley, citi, wells fargo, santander, allianz, 会计 出纳 审计 财务 精算师 银行 柜员 证券 券商 基金 保险 金融 投行 税务师 风控 信贷
- name: law | 法律
  sector: business
  share: 0.007
  words: lawyer, solicitor, barrister, attorney, paralegal, judge, notary, prosecutor, legal, counsel, law firm, conveyancer, 律师 法务 法官 检察官 公证员 律所 法院 检察院
- name: professional services | 专业咨询
  sector: business
  share: 0.015
  words: management consultant, strategy consultant, business analyst, consulting, consultancy, mckinsey, deloitte, pwc, kpmg, accenture, bcg, 咨询顾问 管理咨询 咨询公司 麦肯锡 德勤 普华永道 毕马威 安永
- name: sales and marketing | 市场营销
  sector: business
  share: 0.06
  words: sales, salesperson, salesman, marketing, marketer, account executive, account manager, brand manager, advertising, public relations, seo, social media manager, business development, 销售 营销 市场部 市场经理 市场总监 客户经理 业务员 广告 公关 品牌 新媒体运营 外贸
- name: administration and staffing | 行政人事
  sector: business
  share: 0.07
  words: hr, human resources, recruiter, recruitment, receptionist, secretary, administrator, administrative, office manager, executive assistant, personal assistant, clerk, 人事 人力资源 猎头 招聘 行政 文员 秘书 前台
- name: property | 房地产
  sector: business
  share: 0.01
  words: estate agent, realtor, real estate, letting agent, property manager, property developer, 房产中介 置业顾问 地产 物业 链家 万科
- {name: management | 管理, sector: business, share: 0.1, vague: true, words: "manager, director, ceo, coo, vp, vice president, executive, team lead, head of, founder, 经理 总监 主管 总裁 高管 创始人 负责人"}
- name: design | 设计
  sector: creative
  share: 0.01
  words: designer, ux, ux researcher, architect, illustrator, animator, art director, creative director, 设计师 建筑师 插画师 美工 动画师 原画 设计院
- name: media and publishing | 传媒出版
  sector: creative
  share: 0.01
  words: journalist, reporter, editor, writer, author, novelist, copywriter, proofreader, publisher, publishing, producer, broadcaster, presenter, photographer, videographer, filmmaker, film director, podcaster, youtuber, content creator, newspaper, bbc, reuters, 记者 编辑 作家 撰稿人 文案 编剧 导演 制片 主持人 主播 摄影师 剪辑 传媒 自媒体 博主 出版社 电视台 报社
- name: technical writing | 技术写作
  sector: technical
  share: 0.001
  words: technical writer, technical author, documentation engineer, 技术文档工程师 技术作家
- name: language services | 语言服务
  sector: creative
  share: 0.002
  words: translator, interpreter, subtitler, localisation, localization, 翻译 传译 同传 译员 口译 笔译
- name: arts and culture | 文化艺术
  sector: creative
  share: 0.008
  words: artist, musician, singer, composer, pianist, violinist, cellist, actor, actress, dancer, choreographer, sculptor, ceramicist, potter, curator, conservator, librarian, archivist, museum, gallery, library, theatre, theater, orchestra, piano tuner, sound engineer, 提琴 画家 艺术家 音乐人 歌手 演员 舞者 策展人 调音师 调律师 修复师 图书管理员 博物馆 美术馆 图书馆 剧院 乐团
- name: the public sector | 公共事务
  sector: people
  share: 0.06
  words: civil servant, civil service, government, council, ministry, diplomat, policy analyst, policy adviser, urban planner, town planner, police, police officer, probation officer, magistrate, emergency dispatcher, detective, firefighter, customs officer, prison officer, soldier, army, navy, air force, military, coast guard, 公务员 事业单位 政府 街道办 税务局 科员 警察 民警 辅警 消防员 海关 军人 部队
- name: the non-profit sector | 公益
  sector: people
  share: 0.02
  words: charity, nonprofit, non-profit, ngo, fundraiser, aid worker, red cross, oxfam, unicef, 公益 基金会 慈善
- name: hospitality | 餐旅服务
  sector: people
  share: 0.06
  words: chef, cook, baker, barista, bartender, waiter, waitress, sommelier, caterer, butcher, concierge, housekeeper, tour guide, travel agent, hotel, restaurant, cafe, bakery, pub, starbucks, marriott, hilton, 厨师 主厨 烘焙师 咖啡师 调酒师 服务员 导游 酒店 餐厅 饭店 餐饮 民宿 咖啡店 旅行社
- name: retail and customer care | 零售服务
  sector: business
  share: 0.09
  words: cashier, shop assistant, sales assistant, store manager, shopkeeper, merchandiser, florist, bookseller, retail, supermarket, customer service, customer support, call centre, call center, e-commerce, walmart, tesco, costco, ikea, aldi, 收银员 店员 店长 导购 客服 超市 零售 电商 网店 花店 便利店
- name: personal care and fitness | 美容健身
  sector: people
  share: 0.015
  words: hairdresser, barber, hair stylist, beautician, makeup artist, tattoo artist, massage therapist, personal trainer, fitness instructor, yoga teacher, yoga instructor, swimming coach, lifeguard, athlete, salon, 理发师 发型师 美容师 化妆师 美甲师 按摩师 健身教练 私教 瑜伽老师 运动员
- name: building and skilled trades | 建筑与技工
  sector: practical
  share: 0.07
  words: electrician, plumber, carpenter, joiner, joinery, glazier, tiler, decorator, excavator, builder, bricklayer, roofer, plasterer, welder, mechanic, locksmith, scaffolder, surveyor, site manager, foreman, crane operator, hvac, construction, 挖掘机 塔吊 电工 水管工 木工 木匠 瓦工 焊工 钳工 汽修 维修工 施工 监理 造价 工地 装修 中建
- name: transport and logistics | 交通物流
  sector: practical
  share: 0.05
  words: driver, trucker, courier, pilot, flight attendant, cabin crew, air traffic controller, train conductor, sailor, purser, merchant navy, postman, mail carrier, forklift, warehouse, logistics, supply chain, freight, shipping, airline, railway, fedex, dhl, maersk, 司机 快递 骑手 外卖员 飞行员 机长 空乘 空姐 乘务员 船员 海员 调度 仓管 大副 列车长 叉车 物流 供应链 货代 铁路 航空公司 顺丰
- name: industry and energy | 工业能源
  sector: practical
  share: 0.1
  words: factory, manufacturing, machinist, machine operator, assembler, quality inspector, miner, mining, refinery, oil rig, power plant, utility, energy, toyota, volvo, ford, general motors, nestle, unilever, volkswagen, tesla, exxon, 工厂 车间 制造 质检 操作工 化验员 矿 电厂 电网 石油 石化 能源 比亚迪 富士康 宁德时代
- name: farming and the land | 农林渔业
  sector: practical
  share: 0.1
  words: farmer, farm, rancher, shepherd, fisherman, forester, ranger, gardener, landscaper, arborist, agronomist, beekeeper, winemaker, vineyard, 农民 农场 果农 茶农 养殖 种植 渔民 护林员 园艺师 农艺师
disciplines:
- {name: a health subject | 医药, share: 0.03, words: "medicine, medical, nursing, pharmacy, dentistry, physiotherapy, public health, midwifery, veterinary, 医学 临床 护理 药学 口腔 中医"}
- {name: a technical subject | 工科, share: 0.05, words: "computer science, computing, informatics, engineering, data science, robotics, architecture, 计算机 软件 人工智能 电子 机械 自动化 土木 通信 建筑 材料"}
- {name: a science | 理科, share: 0.03, words: "physics, chemistry, biology, biochemistry, mathematics, maths, math, statistics, geology, ecology, neuroscience, astronomy, 物理 化学 生物 数学 统计 地质 生态"}
- {name: a business subject | 经管, share: 0.06, words: "business, mba, economics, finance, accounting, marketing, management, 金融 经济 会计 工商管理 市场营销 国贸"}
- {name: a social science | 社科, share: 0.04, words: "law, psychology, sociology, anthropology, political science, international relations, journalism, social work, 法学 法律 心理学 社会学 人类学 新闻 教育学"}
- {name: the humanities | 人文, share: 0.03, words: "history, philosophy, literature, linguistics, classics, archaeology, 历史 哲学 文学 语言学 考古 中文系 英语专业"}
- {name: the arts | 艺术, share: 0.015, words: "fine art, design, music, film, drama, animation, photography, 美术 设计 音乐 表演 动画 摄影"}
stages:
- words: phd, doctorate, doctoral, master's, masters, msc, postgraduate, grad student, graduate student, grad school, 博士 硕士 研究生 读研 读博 研一 研二 研三
  studies: {specific: is in advanced study | 正在深造, trait: education, share: 0.01}
  studied: {specific: has studied at an advanced level | 有过深造经历, trait: education, share: 0.07}
- words: university, college, uni, polytechnic, institute, undergraduate, undergrad, bachelor, mit, stanford, harvard, yale, oxford, cambridge, ucla, nyu, ucl, lse, eth, 大学 学院 本科 大专 大一 大二 大三 大四 清华 北大 复旦 浙大 交大
  studies: {specific: is in higher education | 正在接受高等教育, trait: education, share: 0.04}
  studied: {specific: has been through higher education | 接受过高等教育, trait: education, share: 0.3}
- words: high school, secondary school, middle school, sixth form, 高中 初中 中学
patterns:
- words: work from home, working from home, work remotely, working remotely, remote job, fully remote, wfh, 远程办公 居家办公 在家办公 远程工作
  specific: does at least some work remotely | 至少有部分时间远程办公
  trait: work
  share: 0.2
- words: night shift, work nights, shift work, rotating shift, work shifts, on call, 夜班 倒班 轮班 三班倒 值班
  specific: works irregular hours | 工作时间不规律
  general: prefers flexible schedules | 偏好灵活的时间安排
  trait: work
  share: 0.15
- words: freelance, freelancer, freelancing, self-employed, my own business, sole trader, small business owner, 自由职业 自雇 个体户 自己创业 自己开店
  specific: works for themselves | 自己经营事业
  trait: work
  share: 0.15
- words: i'm retired, i am retired, i retired, retiree, pensioner, 退休了 已退休 已经退休
  specific: has finished their working life | 已结束职业生涯
  trait: work
  share: 0.18
- words: job hunting, job search, looking for a job, looking for work, between jobs, unemployed, changing careers, career change, 找工作 求职 待业 失业 跳槽 转行
  specific: would welcome career advice | 需要职业发展方面的建议
- words: manage a team, lead a team, my direct reports, 带团队 管理团队
  specific: leads other people at work | 在工作中带领他人
  trait: work
  share: 0.15
- words: overtime, long hours, 加班 996
  specific: often has little free time | 空闲时间往往不多
  general: prefers time-saving options | 偏好省时的选择
