# Each entry applies when one of its words is said of the person, and of the present.
belief:
- words: halal, muslim, islam, 清真 穆斯林 伊斯兰
  specific: needs food without pork or alcohol | 饮食需要避开猪肉和酒
  general: &diet has dietary rules to respect | 有需要尊重的饮食习惯
  trait: custom
  share: 0.25
- words: kosher, 犹太洁食
  specific: needs food without pork or shellfish | 饮食需要避开猪肉和贝类
  general: *diet
  trait: custom
  share: 0.05
- words: ramadan, lent, fasting, yom kippur, navratri, 斋月 封斋 斋戒 吃斋
  specific: needs meal plans that allow for special days | 饮食安排需要照顾特定的日子
  general: *diet
- words: shabbat, sabbath, shabbos, church, mass, mosque, synagogue, gurdwara, friday prayers, sunday service, 安息日 礼拜 主日 弥撒 教会 主麻
  specific: has regular commitments to plan around | 有固定的活动需要在日程中避开
  general: prefers flexible schedules | 偏好灵活的时间安排
- words: pray, prayer, salah, puja, 祷告 祈祷 诵经 念佛 礼佛
  specific: needs quiet time in the day | 每天需要留出安静的时间
  general: prefers flexible schedules | 偏好灵活的时间安排
- words: christian, catholic, protestant, baptist, anglican, methodist, evangelical, mormon, quaker, jewish, hindu, sikh, buddhist, jain, taoist, pagan, baha'i, atheist, agnostic, 基督徒 基督教 天主教 佛教 信佛 道教 印度教 犹太教 无神论
  specific: wants their outlook on life respected | 希望自己的人生观得到尊重
  general: &respectful prefers a respectful tone | 偏好尊重的语气
- words: vote, voted, voter, voting, party member, conservative, liberal, socialist, libertarian, progressive, democrat, republican, labour, tory, left-wing, right-wing, activist, canvass, canvassing, 党员 投票 左派 右派 自由派 保守派
  specific: takes an interest in public affairs | 关注公共事务
identity:
- words: gay, lesbian, bisexual, queer, pansexual, asexual, lgbt, lgbtq, same-sex, 同性恋 双性恋 无性恋 拉拉 出柜 性少数
  specific: prefers advice that makes no assumptions about relationships | 希望建议不对感情生活作预设
  general: &inclusive prefers inclusive suggestions | 偏好包容的建议
- words: transgender, trans, non-binary, nonbinary, genderfluid, genderqueer, intersex, 跨性别 非二元
  specific: prefers wording that makes no assumptions about them | 希望措辞不对其身份作预设
  general: *inclusive
- words: heritage, descent, ethnicity, ethnic, indigenous, aboriginal, maori, first nations, native american, african american, latino, latina, hispanic, roma, mixed-race, biracial, i'm black, caste, 少数民族 回族 藏族 维吾尔族 蒙古族 壮族 苗族 彝族 满族 朝鲜族 土家族 华裔 混血 原住民
  specific: would welcome culturally aware suggestions | 希望建议顾及文化背景
  general: *respectful
legal:
- words: visa, residence permit, work permit, green card, asylum, immigration, citizenship, naturalisation, naturalization, leave to remain, h-1b, h1b, undocumented, 签证 居留 绿卡 永住 永居 移民 入籍 庇护 工签
  specific: needs entry and paperwork rules checked before travel | 出行前需要核对证件和入境要求
  general: &paperwork would welcome help with paperwork | 需要文书手续方面的帮助
- words: driving ban, licence suspended, license suspended, suspended licence, suspended license, disqualified from driving, 吊销 驾照被扣 暂扣
  specific: needs ways to get about without driving | 需要不用自己开车的出行方式
  general: prefers places that are easy to reach | 偏好交通方便的地点
- words: lawsuit, suing, sued, court, tribunal, hearing, custody, probation, parole, convicted, conviction, criminal record, charged with, arrested, dispute, eviction, probate, arbitration, restraining order, small claims, 起诉 诉讼 官司 开庭 仲裁 纠纷 抚养权 缓刑 案底 拘留 判决 立案 被告 原告
  specific: needs formal procedures explained plainly | 需要通俗地解释正式程序
  general: *paperwork
contact:
- words: driving licence, driver's license, driver's licence, drivers license, my car, my plate, 驾照 驾驶证 我的车
  specific: can consider options that involve driving | 可以考虑开车出行的方案
place:
- words: countryside, rural, in a village, on a farm, small town, 农村 乡下 村里 小镇 县城
  specific: spends time away from big cities | 常在大城市以外的地方活动
  trait: setting
  share: 0.45
- words: business trip, travel for work, work trip, 出差
  specific: sometimes travels for work | 有时因工作出行
  general: sometimes travels | 有时会出行
- words: digital nomad, 数字游民 旅居
  specific: often changes location | 经常更换居住地
  general: sometimes travels | 有时会出行
habits:
- words: i'm vegan, i am vegan, i'm a vegan, been vegan, went vegan, i'm vegetarian, i am vegetarian, i'm a vegetarian, been vegetarian, went vegetarian, don't eat meat, 我吃素 素食者 素食主义 不吃肉
  specific: prefers meat-free food | 偏好不含肉的饮食
- words: don't drink alcohol, never drink alcohol, teetotal, stopped drinking alcohol, 不喝酒 滴酒不沾
  specific: prefers alcohol-free options | 偏好不含酒精的选择
- words: early riser, morning person, early bird, 习惯早起 每天早起
  specific: is at their best early in the day | 习惯在一天中较早的时段活动
- words: night owl, 夜猫子 习惯晚睡 习惯熬夜
  specific: is at their best late in the day | 习惯在一天中较晚的时段活动
- words: don't drive, can't drive, don't own a car, don't have a car, 不会开车 没有车 没车
  specific: needs ways to get about without driving | 需要不用自己开车的出行方式
- words: my dog, our dog, my cat, our cat, my puppy, my kitten, have a dog, have a cat, have two cats, have two dogs, 我家猫 我家狗 我的猫 我的狗 养了一只 养了两只 养猫 养狗
  specific: has a pet | 养了宠物
  trait: household
  share: 0.4
