# `someone` words another person's need without saying who they are. Roles without it, such as
# doctors, never own a fact. `share` is a rough share of adults of whom `has` is true.
unnamed: someone they know | 一位熟人
roles:
- role: partner
  words: wife, husband, spouse, partner, girlfriend, boyfriend, gf, bf, missus, fiance, fiancee, hubby, other half, 老婆 老公 妻子 丈夫 爱人 太太 媳妇 伴侣 女朋友 男朋友 女友 男友 未婚妻 未婚夫 老伴 我先生 对象 老头子 另一半
  someone: someone close to them | 有亲近的人
  has: has a partner | 有伴侣
  share: 0.6
- role: child
  words: son, daughter, child, children, kid, baby, toddler, newborn, stepson, stepdaughter, twins, little one, little boy, little girl, eldest, youngest, teenager, 儿子 女儿 孩子 小孩 宝宝 闺女 娃 大宝 二宝 幼子 幼女 长子 长女 次子 养子 养女 我家老大 我家老二 双胞胎 继子 继女
  someone: a family member | 有家人
  has: is a parent | 有子女
  young: child | 孩子
  share: 0.6
- role: grandchild
  words: grandson, granddaughter, grandchild, grandchildren, grandkid, 孙子 孙女 外孙 外孙女
  someone: a family member | 有家人
  has: is a grandparent | 有孙辈
  young: grandchild | 孙辈
  share: 0.2
- role: parent
  words: mother, father, mum, mom, dad, mam, mama, papa, parent, stepmother, stepfather, stepmum, stepmom, stepdad, 妈妈 爸爸 母亲 父亲 父母 爸妈 老妈 老爸 爹 俺娘 媽 媽媽 妈 爸 继母 继父
  someone: a family member | 有家人
  has: has a parent in their life | 生活中会顾及父母
  share: 0.7
- role: sibling
  words: sister, brother, sibling, twin, stepsister, stepbrother, half-sister, half-brother, sis, 姐姐 妹妹 哥哥 弟弟 姐 妹 哥 弟
  someone: a family member | 有家人
  has: has a sibling | 有兄弟姐妹
  share: 0.8
- role: relative
  words: grandmother, grandfather, grandma, grandpa, granny, gran, nan, nana, grandad, granddad, grandparent, aunt, auntie, uncle, cousin, niece, nephew, in-law, mother-in-law, father-in-law, sister-in-law, brother-in-law, son-in-law, daughter-in-law, godson, goddaughter, godmother, godfather, relative, 奶奶 爷爷 外婆 外公 姥姥 姥爷 祖母 祖父 姑姑 姑妈 姨妈 小姨 舅舅 舅妈 叔叔 伯父 婶婶 表姐 表妹 表哥 表弟 堂姐 堂妹 堂哥 堂弟 侄子 侄女 外甥 外甥女 婆婆 公公 岳母 岳父 丈母娘 嫂子 姐夫 妹夫 弟媳 儿媳 女婿 亲戚 家人 大伯 大嫂 二叔 阿婆 阿公 姑父 姨父 小叔子 小姑子
  someone: a family member | 有家人
  has: has extended family in their life | 与亲戚有来往
  share: 0.9
- role: acquaintance
  words: friend, best friend, mate, buddy, pal, neighbour, neighbor, roommate, flatmate, housemate, classmate, colleague, coworker, co-worker, teammate, boss, my manager, supervisor, deputy, my assistant, business partner, climbing partner, tennis partner, running partner, lab partner, cofounder, co-founder, client, customer, landlord, landlady, tenant, mentor, my student, my patient, my teacher, ex-wife, ex-husband, ex-girlfriend, ex-boyfriend, ex-partner, my ex, 朋友 好友 闺蜜 发小 哥们 邻居 室友 舍友 同学 同事 队友 老板 领导 上司 下属 合伙人 搭档 客户 房东 租客 导师 师傅 师兄 师姐 师弟 师妹 学长 学姐 学弟 学妹 前妻 前夫 前女友 前男友
  someone: someone they know | 有认识的人
- role: pet
  words: dog, cat, puppy, kitten, rabbit, horse, parrot, hamster, pet, labrador, spaniel, terrier, greyhound, 狗 猫 狗狗 猫咪 兔子 仓鼠 鹦鹉 宠物
  someone: a pet | 有宠物
- role: professional
  words: doctor, gp, dentist, therapist, physio, lawyer, solicitor, accountant, coach, trainer, tutor, cleaner, nanny, 医生 大夫 律师 教练 保姆
- ignore: true
  words: customer service, customer support, customer success, cat allergy, dog allergy, pet dander, cat dander, cat hair, mother tongue, hot dog, 女孩子 男孩子 宝妈 宝爸 妈呀 大妈 小姐 姐妹 帅哥 哥伦比亚 芝加哥 墨西哥 摩洛哥 哥本哈根 圣地亚哥 朋友圈 小朋友 客户端 客户经理 猫毛 狗毛 天猫 熊猫 大姨妈 娃娃 徒弟 领导力 老家人 面向对象
circumstances:
- words: divorce, divorcing, separating, separated, breakup, break-up, broke up, split up, 离婚 分手 分居
  specific: would welcome tact around relationships | 谈到感情话题时希望措辞体贴
  general: prefers a considerate tone | 偏好体贴的语气
- words: widow, widower, widowed, bereaved, grieving, bereavement, 丧偶 守寡 丧亲
  specific: would welcome tact around family topics | 谈到家庭话题时希望措辞体贴
  general: prefers a considerate tone | 偏好体贴的语气
- words: single mother, single father, single mum, single mom, single dad, single parent, co-parenting, 单亲妈妈 单亲爸爸 独自带娃 一个人带孩子
  specific: needs plans that fit around childcare | 安排事情需要兼顾带孩子
  general: prefers flexible schedules | 偏好灵活的时间安排
  trait: household
  share: 0.25
- words: caregiver, carer, caring for, care for my, look after my, looking after my, 照顾 照料 陪护
  specific: has caring duties to plan around | 安排事情需要兼顾照顾他人
  general: prefers flexible schedules | 偏好灵活的时间安排
  trait: household
  share: 0.25
- words: i'm married, am married, got married, newlywed, i'm engaged, got engaged, our wedding, 已婚 新婚 订婚 结婚了 我们的婚礼
  specific: has a partner | 有伴侣
  trait: household
  share: 0.6
- words: live alone, living alone, live on my own, 独居 一个人住
  specific: usually plans for a household of one | 日常按一个人的生活来安排
  trait: household
  share: 0.15
