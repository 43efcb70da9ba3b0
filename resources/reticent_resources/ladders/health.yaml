# `specific` is a predicate that says what to do and never names the condition; `prefers` is the
# kind of suggestion that suits. A `vague` entry counts only when nothing else does.
sentences:
  prefers: prefers {} | 偏好{}
  theirs: "{} {} | {}{}"
  on_behalf: sometimes needs {} for someone else | 有时需要为他人寻找{}
  pet: has a pet that needs extra care | 有需要特别照顾的宠物
allergens:
- {words: "peanut, nut, almond, cashew, walnut, hazelnut, pistachio, pecan, 花生 坚果 腰果 核桃 杏仁", specific: needs nut-free food | 饮食需要避开果仁类, prefers: &labelled food suggestions with clear ingredients | 配料清楚的饮食建议}
- {words: "shellfish, seafood, shrimp, prawn, crab, lobster, oyster, mussel, fish, 海鲜 虾 蟹 贝类 鱼", specific: needs meals without seafood | 饮食需要避开水产类, prefers: *labelled}
- {words: "milk, dairy, lactose, casein, cheese, 牛奶 乳糖 奶制品 乳制品", specific: needs dairy-free options | 饮食需要避开奶类, prefers: *labelled}
- {words: "egg, 鸡蛋 蛋清", specific: needs egg-free food | 饮食需要避开蛋类, prefers: *labelled}
- {words: "wheat, gluten, 小麦 麸质", specific: needs food made without wheat | 饮食需要避开麦类, prefers: *labelled}
- {words: "soy, soya, sesame, mustard, celery, lupin, sulphite, sulfite, 大豆 黄豆 芝麻 芥末 芹菜", specific: needs ingredient lists checked | 需要仔细核对食物配料, prefers: *labelled}
- {words: "mango, kiwi, strawberry, strawberries, peach, pineapple, banana, 芒果 猕猴桃 草莓 桃 菠萝", specific: needs to avoid certain fruit | 需要避开某些水果, prefers: *labelled}
- {words: "penicillin, amoxicillin, antibiotic, sulfa, aspirin, ibuprofen, nsaid, codeine, 青霉素 头孢 磺胺 阿司匹林 抗生素", specific: needs any medicine checked with a pharmacist first | 用药前需要先向药师核实, prefers: &cautious cautious advice on remedies | 稳妥的用药建议}
- {words: "pollen, grass, ragweed, birch, 花粉 柳絮 蒿草", specific: needs indoor options in high season for plants | 花草旺季需要室内的备选安排, prefers: &air places with clean air | 空气清新的场所}
- {words: "dust, mite, mould, mold, 尘螨 灰尘 粉尘 霉菌", specific: needs clean and well-aired rooms | 需要干净通风的房间, prefers: *air}
- {words: "cat, dog, dander, fur, feather, 猫 狗 动物毛 羽毛", specific: needs places without animals | 需要没有动物的场所, prefers: *air}
- {words: "bee, wasp, insect, 蜂 蚊虫", specific: needs to keep clear of stinging insects | 需要避开会蜇咬的昆虫, prefers: &safe activities with help close by | 便于求助的活动}
- {words: "latex, nickel, fragrance, perfume, wool, 乳胶 镍 香精 香水 金属", specific: needs product materials checked | 需要核对用品的材质和成分, prefers: &mild mild personal care products | 温和的护理用品}
- {words: "alcohol, 酒精", specific: needs soft drink options | 需要不含酒的饮品, prefers: *labelled}
needs:
- words: diabetes, diabetic, prediabetes, prediabetic, pre-diabetes, pre-diabetic, insulin resistance, high blood sugar, hyperglycemia, hyperglycaemia, metabolic syndrome, t2d, t1d, metformin, insulin, gliclazide, glipizide, glimepiride, sitagliptin, januvia, empagliflozin, jardiance, dapagliflozin, lantus, humalog, 糖尿病 高血糖 血糖高 血糖偏高 糖耐量异常 胰岛素 二甲双胍 阿卡波糖 格列美脲 格列齐特 达格列净 西格列汀 降糖药
  specific: needs to keep blood sugar down | 需要控制糖分摄入
  prefers: low-sugar food suggestions | 低糖的饮食建议
- words: hypoglycemia, hypoglycaemia, low blood sugar, 低血糖
  specific: needs regular meals and a snack to hand | 需要按时进餐并随身备些零食
  prefers: plans with regular meal breaks | 留有用餐时间的安排
- words: hypertension, hypertensive, high blood pressure, high bp, blood pressure medication, blood pressure tablet, blood pressure pill, lisinopril, ramipril, enalapril, perindopril, amlodipine, losartan, valsartan, candesartan, telmisartan, nifedipine, hydrochlorothiazide, indapamide, 高血压 血压高 血压偏高 降压药 氨氯地平 硝苯地平 缬沙坦 氯沙坦 厄贝沙坦 替米沙坦
  specific: needs to keep salt low | 需要少吃盐
  prefers: &heart heart-friendly food suggestions | 清淡的饮食建议
- words: high cholesterol, raised cholesterol, hyperlipidemia, hyperlipidaemia, hypercholesterolemia, high triglycerides, atherosclerosis, statin, atorvastatin, rosuvastatin, simvastatin, lipitor, crestor, ezetimibe, gallstone, gallbladder, pancreatitis, cholecystitis, 高血脂 血脂高 血脂偏高 高胆固醇 胆固醇偏高 动脉硬化 他汀 胆结石 胆囊 胰腺炎
  specific: needs to limit saturated fat | 需要少吃油腻食物
  prefers: *heart
- words: heart disease, heart failure, heart attack, heart condition, heart murmur, mitral valve, mitral valve prolapse, aortic stenosis, irregular heartbeat, angina, arrhythmia, atrial fibrillation, afib, palpitation, tachycardia, bradycardia, cardiomyopathy, coronary, myocarditis, pacemaker, stent, bypass surgery, chest pain, aneurysm, bisoprolol, metoprolol, atenolol, beta blocker, digoxin, amiodarone, nitroglycerin, furosemide, 二尖瓣 冠心病 心脏病 心衰 心梗 心绞痛 心律不齐 心律失常 房颤 早搏 心悸 心慌 心肌炎 心动过速 起搏器 支架 胸闷 胸痛 美托洛尔 倍他乐克 比索洛尔 硝酸甘油
  specific: needs to avoid sudden hard exertion | 需要避免突然的剧烈运动
  prefers: &gentle gently paced activities | 节奏平缓的活动
- words: low blood pressure, hypotension, pots, fainting, syncope, dizzy, dizziness, lightheaded, 低血压 血压低 血压偏低 头晕 晕厥
  specific: needs to stay hydrated and stand up slowly | 需要多补水并避免猛然起身
  prefers: *gentle
- words: warfarin, apixaban, eliquis, rivaroxaban, xarelto, clopidogrel, blood thinner, anticoagulant, haemophilia, hemophilia, von willebrand, low platelets, osteoporosis, osteopenia, alendronate, 华法林 利伐沙班 氯吡格雷 抗凝药 血友病 血小板减少 骨质疏松 骨量减少
  specific: needs to avoid falls and contact sports | 需要避免跌倒和对抗性运动
  prefers: &lowimpact low-impact exercise | 低冲击的运动
- words: dvt, deep vein thrombosis, blood clot, varicose veins, lymphoedema, lymphedema, swollen ankles, haemorrhoids, hemorrhoids, 静脉曲张 血栓 水肿 痔疮
  specific: needs regular breaks to move about | 需要经常起身活动
  prefers: &breaks plans with regular breaks | 留有休息时间的安排
- words: asthma, asthmatic, copd, emphysema, bronchitis, bronchiectasis, cystic fibrosis, pulmonary fibrosis, wheezing, wheeze, shortness of breath, short of breath, breathless, chronic cough, inhaler, salbutamol, albuterol, ventolin, symbicort, seretide, advair, budesonide, montelukast, tiotropium, 哮喘 慢阻肺 肺气肿 支气管炎 支气管扩张 气喘 气短 慢性咳嗽 咽炎 肺结节 沙丁胺醇 布地奈德 孟鲁司特 信必可
  specific: needs to avoid dusty and smoky places | 需要避开灰尘和烟雾多的地方
  prefers: *air
- words: hay fever, hayfever, rhinitis, sinusitis, seasonal allergies, antihistamine, cetirizine, loratadine, fexofenadine, zyrtec, claritin, flonase, 鼻炎 鼻窦炎 花粉症 氯雷他定 西替利嗪
  specific: needs to limit exposure to airborne irritants | 需要少接触空气中的刺激物
  prefers: *air
- words: coeliac, celiac, 乳糜泻
  specific: needs gluten-free food | 需要无麸质的饮食
  prefers: *labelled
- words: ibs, irritable bowel, crohn, colitis, ibd, diverticulitis, sibo, gastroparesis, bloating, diarrhoea, diarrhea, mesalazine, mesalamine, fodmap, 肠易激 克罗恩 结肠炎 肠炎 腹泻 腹胀 拉肚子 肠胃 消化不良 美沙拉嗪
  specific: needs meals that are easy to digest | 需要容易消化的饮食
  prefers: &plain mild food suggestions | 温和的饮食建议
- words: reflux, gerd, gord, heartburn, gastritis, stomach ulcer, peptic ulcer, hiatus hernia, hiatal hernia, pylori, indigestion, stomach pain, omeprazole, pantoprazole, lansoprazole, esomeprazole, famotidine, 胃炎 胃溃疡 十二指肠溃疡 反流 反酸 烧心 胃病 胃痛 胃疼 幽门螺杆菌 奥美拉唑 雷贝拉唑 泮托拉唑
  specific: needs to avoid spicy food and late meals | 需要避免辛辣食物和太晚进餐
  prefers: *plain
- words: constipation, constipated, laxative, 便秘
  specific: needs plenty of fibre and water | 需要多吃膳食纤维并多喝水
  prefers: &balanced balanced food suggestions | 均衡的饮食建议
- words: gout, high uric acid, hyperuricemia, allopurinol, febuxostat, colchicine, 痛风 高尿酸 尿酸高 尿酸偏高 非布司他 别嘌醇 秋水仙碱 苯溴马隆
  specific: needs to limit alcohol, offal and seafood | 需要少吃海鲜和内脏并少喝酒
  prefers: &light light food suggestions | 清淡的饮食建议
- words: kidney disease, ckd, renal failure, kidney failure, dialysis, nephritis, nephropathy, proteinuria, 肾病 肾炎 肾衰 肾功能不全 透析 蛋白尿 尿毒症
  specific: needs to watch salt and protein | 需要控制盐和蛋白质的摄入
  prefers: *light
- words: kidney stone, uti, cystitis, urinary tract infection, 肾结石 尿路感染 膀胱炎 尿路结石
  specific: needs to drink plenty of water | 需要多喝水
  prefers: *breaks
- words: incontinence, overactive bladder, enlarged prostate, prostatitis, stoma, colostomy, tamsulosin, 尿频 尿失禁 前列腺增生 前列腺炎 造口
  specific: needs facilities close by when out | 外出时需要附近有洗手间
  prefers: *breaks
- words: fatty liver, cirrhosis, hepatitis, liver disease, nafld, liver enzymes, entecavir, alcoholism, alcoholic, sober, sobriety, aa meeting, naltrexone, disulfiram, 脂肪肝 肝硬化 肝炎 乙肝 丙肝 转氨酶偏高 恩替卡韦 酒精依赖 酗酒 戒酒
  specific: needs alcohol-free options | 需要不含酒精的选择
  prefers: health-conscious suggestions | 注重健康的建议
- words: addiction, opioid use, methadone, buprenorphine, suboxone, gambling problem, nicotine patch, varenicline, quitting smoking, 成瘾 戒毒 戒烟 赌瘾 美沙酮
  specific: needs suggestions that steer clear of habit-forming things | 需要避开容易上瘾的事物
  prefers: &supportive a supportive tone | 支持和鼓励的语气
- words: anaemia, anemia, anaemic, anemic, iron deficiency, low iron, low ferritin, iron tablet, ferrous sulfate, ferrous sulphate, 贫血 缺铁 铁剂
  specific: needs iron-rich meals | 需要多吃含铁的食物
  prefers: &nourishing nourishing food suggestions | 营养充足的饮食建议
- words: vitamin d deficiency, low vitamin d, b12 deficiency, low b12, malnutrition, underweight, 营养不良 缺钙 维生素d缺乏 体重过轻
  specific: needs filling and nourishing meals | 需要营养充足的饮食
  prefers: *nourishing
- words: obesity, obese, overweight, pcos, polycystic ovary, ozempic, wegovy, semaglutide, mounjaro, tirzepatide, orlistat, gastric sleeve, gastric bypass, 肥胖 超重 多囊 司美格鲁肽 奥利司他
  specific: would benefit from lighter meals and regular activity | 适合清淡饮食和规律活动
  prefers: *balanced
- words: anorexia, bulimia, eating disorder, binge eating, arfid, orthorexia, body dysmorphia, 厌食症 暴食症 贪食症 进食障碍
  specific: needs advice without calorie counts or talk of body size | 需要不谈热量和身材的建议
  prefers: *supportive
- words: parkinson, levodopa, hypothyroidism, hypothyroid, hyperthyroidism, underactive thyroid, overactive thyroid, hashimoto, graves disease, graves' disease, levothyroxine, synthroid, carbimazole, methimazole, addison's, chronic fatigue, me/cfs, cfs, long covid, fibromyalgia, lupus, multiple sclerosis, myasthenia, lyme disease, sickle cell, thalassemia, thalassaemia, sarcoidosis, sjogren, fatigue, hydroxychloroquine, 帕金森 甲减 甲亢 桥本 甲状腺功能减退 甲状腺功能亢进 优甲乐 左甲状腺素 甲巯咪唑 慢性疲劳 纤维肌痛 红斑狼疮 多发性硬化 重症肌无力 地中海贫血 干燥综合征 乏力 羟氯喹
  specific: needs plans that leave time to rest | 需要留出休息时间的安排
  prefers: *gentle
- words: cancer, tumour, tumor, carcinoma, lymphoma, leukaemia, leukemia, myeloma, sarcoma, chemo, chemotherapy, radiotherapy, immunotherapy, oncologist, tamoxifen, letrozole, 癌 肿瘤 淋巴瘤 白血病 化疗 放疗 靶向药 他莫昔芬 来曲唑
  specific: needs flexible plans that can change at short notice | 需要可以随时调整的安排
  prefers: *gentle
- words: immunocompromised, immunosuppressed, immunosuppressant, transplant, neutropenia, methotrexate, tacrolimus, adalimumab, humira, infliximab, prednisone, prednisolone, 免疫力低下 免疫抑制剂 移植 甲氨蝶呤 他克莫司 泼尼松
  specific: needs to avoid crowds when bugs are going round | 易感季节需要避开人群
  prefers: &quiet quiet places | 安静的场所
- words: hiv, antiretroviral, biktarvy, truvada, herpes, hpv, chlamydia, syphilis, tuberculosis, erectile dysfunction, sildenafil, 艾滋 梅毒 疱疹 结核 性病 阳痿
  specific: needs personal matters handled discreetly | 需要谨慎对待个人话题
  prefers: a discreet tone | 有分寸的语气
- words: arthritis, osteoarthritis, rheumatoid, knee pain, bad knee, sore knee, knee injury, knee surgery, knee replacement, my knee, left knee, right knee, meniscus, acl, mcl, runner's knee, patellar, patellofemoral, hip replacement, hip pain, bursitis, joint pain, hypermobility, ehlers-danlos, it band, 关节炎 类风湿 风湿 膝盖 膝关节 半月板 十字韧带 交叉韧带 髌骨 滑膜炎 髋关节 关节痛 股骨头坏死
  specific: needs exercise that is easy on the joints | 需要对关节负担小的运动
  prefers: *lowimpact
- words: plantar fasciitis, achilles, sprained ankle, ankle sprain, twisted ankle, my ankle, shin splints, bunion, heel spur, flat feet, stress fracture, broken leg, broken foot, broken ankle, hamstring, calf strain, neuropathy, foot pain, 足底筋膜炎 跟腱 崴脚 脚踝 踝关节 拇外翻 扁平足 骨刺 脚痛
  specific: needs to limit running and long walks | 需要少跑跳并避免长时间步行
  prefers: *lowimpact
- words: back pain, bad back, lower back, backache, sciatica, slipped disc, herniated disc, bulging disc, disc herniation, my back hurts, back injury, back spasm, scoliosis, spinal stenosis, spondylitis, spondylolisthesis, lumbar, hernia, prolapse, 腰椎 腰突 腰痛 腰疼 腰肌劳损 椎间盘 坐骨神经 脊柱侧弯 强直性脊柱炎 背痛 疝气
  specific: needs to avoid heavy lifting and long spells of sitting | 需要避免搬重物和久坐
  prefers: *lowimpact
- words: neck pain, stiff neck, whiplash, cervical spondylosis, frozen shoulder, rotator cuff, supraspinatus, shoulder pain, shoulder injury, shoulder impingement, dislocated shoulder, my shoulder, 颈椎 落枕 肩周炎 肩袖 肩膀疼 肩颈 肩痛
  specific: needs to avoid overhead strain and long spells at a desk | 需要避免举高用力和长时间伏案
  prefers: *lowimpact
- words: carpal tunnel, rsi, repetitive strain, tennis elbow, golfer's elbow, tendonitis, tendinitis, tenosynovitis, trigger finger, wrist pain, broken wrist, my wrist, broken arm, 腱鞘炎 腕管综合征 鼠标手 网球肘 肌腱炎 手腕
  specific: needs breaks from repeated movements | 需要减少重复用力的动作
  prefers: comfortable and ergonomic options | 省力舒适的选择
- words: wheelchair, crutches, walking stick, walking frame, mobility scooter, amputee, amputation, prosthetic, paraplegic, paralysis, cerebral palsy, muscular dystrophy, had a stroke, limited mobility, 轮椅 拐杖 截肢 假肢 瘫痪 脑瘫 中风 脑梗 脑卒中 行动不便 腿脚不便
  specific: needs step-free routes and short distances | 需要无台阶且路程短的路线
  prefers: places that are easy to get around | 出入方便的场所
- words: migraine, headache, concussion, trigeminal neuralgia, sumatriptan, rizatriptan, topiramate, photophobia, 偏头痛 头痛 头疼 脑震荡 三叉神经痛 曲普坦
  specific: needs to avoid harsh light and loud noise | 需要避开强光和噪音
  prefers: *quiet
- words: epilepsy, epileptic, seizure, levetiracetam, keppra, carbamazepine, valproate, narcolepsy, 癫痫 左乙拉西坦 丙戊酸 卡马西平 发作性睡病
  specific: needs regular sleep and company for risky activities | 需要规律作息且不宜独自进行有风险的活动
  prefers: *safe
- words: vertigo, meniere, bppv, labyrinthitis, motion sickness, travel sickness, seasick, carsick, 眩晕 耳石症 梅尼埃 晕车 晕船 晕机
  specific: needs smooth journeys and no spinning or swaying | 需要避免颠簸和旋转
  prefers: *gentle
- words: insomnia, sleep apnoea, sleep apnea, cpap, restless legs, can't sleep, trouble sleeping, sleepless, zolpidem, ambien, zopiclone, melatonin, trazodone, sleeping pill, sleeping tablet, night terror, 失眠 睡不着 睡眠障碍 入睡困难 早醒 呼吸暂停 安眠药 褪黑素 佐匹克隆 唑吡坦 艾司唑仑
  specific: needs calm evenings and no late caffeine | 晚间需要安静放松并避免咖啡因
  prefers: &routine a steady routine | 规律的作息安排
- words: anxiety, panic attack, panic disorder, agoraphobia, claustrophobia, phobia, ocd, obsessive-compulsive, ptsd, trauma, alprazolam, xanax, lorazepam, diazepam, clonazepam, buspirone, 焦虑 惊恐 恐慌 强迫症 恐惧症 社恐 创伤后 阿普唑仑 劳拉西泮
  specific: does best with calm and predictable plans | 适合平稳且可预期的安排
  prefers: a calm tone | 平和的语气
- words: depression, depressed, depressive, dysthymia, burnout, burnt out, burned out, low mood, seasonal affective, antidepressant, ssri, sertraline, zoloft, fluoxetine, prozac, citalopram, escitalopram, lexapro, paroxetine, venlafaxine, duloxetine, bupropion, wellbutrin, mirtazapine, self-harm, suicidal, 抑郁 情绪低落 倦怠 舍曲林 氟西汀 西酞普兰 帕罗西汀 文拉法辛 度洛西汀 米氮平 自残
  specific: does best with small steps and encouragement | 适合循序渐进并多给鼓励
  prefers: *supportive
- words: bipolar, schizophrenia, schizoaffective, psychosis, borderline personality, bpd, lithium, quetiapine, olanzapine, aripiprazole, risperidone, lamotrigine, 双相 躁郁 精神分裂 人格障碍 碳酸锂 喹硫平 奥氮平 阿立哌唑 拉莫三嗪
  specific: does best with regular hours and low pressure | 适合作息规律且压力较小的安排
  prefers: *routine
- words: adhd, attention deficit, executive dysfunction, brain fog, adderall, ritalin, methylphenidate, concerta, vyvanse, elvanse, atomoxetine, 多动症 注意力缺陷 注意缺陷 脑雾 专注达 哌甲酯 托莫西汀
  specific: does best with short steps and reminders | 适合简短的步骤和及时的提醒
  prefers: &clear clearly structured answers | 条理清楚的回答
- words: autism, autistic, asperger, asd, sensory processing, misophonia, 自闭症 孤独症 阿斯伯格 感统失调
  specific: does best with plain wording and notice of changes | 适合直白的表达并提前告知变动
  prefers: *clear
- words: dyslexia, dyslexic, dyscalculia, dyspraxia, aphasia, dementia, alzheimer, memory loss, cognitive impairment, donepezil, 阅读障碍 失语 痴呆 阿尔茨海默 认知障碍 记忆力减退 多奈哌齐
  specific: needs short and simple instructions | 需要简短易懂的说明
  prefers: *clear
- words: hearing loss, audiologist, hard of hearing, deaf, hearing aid, cochlear implant, tinnitus, stutter, stammer, 听力下降 听力障碍 耳聋 耳背 助听器 人工耳蜗 耳鸣 口吃
  specific: does best with text and quiet settings | 适合文字沟通和安静的环境
  prefers: written information | 文字形式的信息
- words: glaucoma, cataract, macular degeneration, low vision, partially sighted, legally blind, retinopathy, retinitis, keratoconus, dry eye, eye strain, myopia, astigmatism, 青光眼 白内障 黄斑 视网膜 弱视 干眼 近视 散光 老花 视疲劳 飞蚊症
  specific: needs easy-to-read text and screen breaks | 需要易读的文字并避免长时间看屏幕
  prefers: *clear
- words: colour blind, color blind, colourblind, colorblind, colour blindness, color blindness, deuteranopia, 色盲 色弱
  specific: needs charts with labels or patterns | 需要带文字或图案标注的图表
  prefers: *clear
- words: eczema, psoriasis, dermatitis, rosacea, acne, hives, urticaria, rash, sensitive skin, alopecia, hydrocortisone, tretinoin, 湿疹 银屑病 牛皮癣 皮炎 痤疮 痘痘 荨麻疹 皮疹 敏感肌 脱发 斑秃
  specific: needs gentle and unscented products | 需要温和无香的用品
  prefers: *mild
- words: melanoma, skin cancer, vitiligo, albinism, photosensitivity, isotretinoin, accutane, melasma, 黑色素瘤 白癜风 白化病 黄褐斑 异维a酸
  specific: needs shade and sun protection | 需要注意遮阳防晒
  prefers: shaded or indoor activities | 阴凉处或室内的活动
- words: pregnant, pregnancy, trimester, morning sickness, breastfeeding, ivf, trying to conceive, prenatal, 怀孕 孕期 孕吐 孕妇 孕周 备孕 哺乳 试管 产检
  specific: needs food, drink and remedies checked for safety | 饮食和用药需要先确认是否安全
  prefers: cautious lifestyle advice | 稳妥的生活建议
- words: miscarriage, infertility, stillbirth, abortion, 流产 不孕 不育 胎停
  specific: would welcome tact around family topics | 谈到家庭话题时希望措辞体贴
  prefers: *supportive
- words: endometriosis, adenomyosis, fibroid, period pain, menstrual cramps, pmdd, ovarian cyst, chronic pain, neuralgia, shingles, gabapentin, pregabalin, tramadol, 例假 痛经 子宫内膜异位 腺肌症 子宫肌瘤 卵巢囊肿 月经不调 慢性疼痛 神经痛 带状疱疹 加巴喷丁
  specific: needs plans that allow for off days | 需要为状态不好的日子留出余地
  prefers: *gentle
- words: menopause, perimenopause, hot flush, hot flash, night sweats, hyperhidrosis, 更年期 潮热 盗汗 多汗症
  specific: needs cool rooms and breathable clothes | 需要凉爽的环境和透气的衣物
  prefers: &comfortable comfortable surroundings | 舒适的环境
- words: raynaud, chilblain, 雷诺 冻疮 宫寒
  specific: needs to keep warm | 需要注意保暖
  prefers: *comfortable
- words: toothache, root canal, molar, tooth, teeth, wisdom tooth, wisdom teeth, tmj, bruxism, gum disease, denture, dental implant, dysphagia, mouth ulcer, 牙疼 牙痛 根管 智齿 牙周炎 种植牙 假牙 正畸 口腔溃疡 吞咽困难
  specific: needs food that is easy to chew | 需要容易咀嚼的食物
  prefers: *plain
- vague: true
  words: flu, influenza, a cold, coughing, covid, fever, pneumonia, tonsillitis, sore throat, cough, nausea, vomiting, food poisoning, infection, 烧到 嗓子疼 感冒 流感 发烧 发热 新冠 肺炎 扁桃体炎 咳嗽 恶心 呕吐 感染
  specific: has recently needed extra rest | 近期需要多休息
  prefers: *gentle
- vague: true
  words: surgery, operation, fracture, fractured, sprain, sprained, injury, injured, physiotherapy, physical therapy, stitches, postpartum, c-section, 手术 切除 术后 骨折 扭伤 拉伤 受伤 康复训练 产后 剖腹产
  specific: needs to build up activity gradually | 活动量需要循序渐进
  prefers: *gentle
- vague: true
  words: allergy, allergies, allergic, intolerance, anaphylaxis, epipen, g6pd, 过敏 不耐受 蚕豆病
  specific: needs ingredients and materials checked | 需要核对成分和材质
  prefers: suggestions with clear ingredients | 成分清楚的建议
- vague: true
  words: my therapist, in therapy, counselling, counseling, psychiatrist, cbt, 心理咨询 心理医生 精神科
  specific: does best with patient and unhurried advice | 适合耐心且不催促的建议
  prefers: *supportive
- vague: true
  words: medication, prescription, prescribed, mg, mcg, 服药 吃药 处方 毫克
  specific: needs new remedies checked for interactions | 使用新药前需要核对相互作用
  prefers: *cautious
- ignore: true
  words: pots and pans, cancer research, 手机支架 癌症筛查
