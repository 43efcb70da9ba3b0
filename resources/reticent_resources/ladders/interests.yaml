# Subjects that never become an interest, beside those that the other files know to be sensitive.
sensitive:
- words: disease, illness, disorder, syndrome, symptom, diagnosis, therapy, treatment, surgery, medicine, medication, pill, dose, dosage, vaccine, clinic, hospital, rehab, pain, injury, prosthetic, prosthesis, ostomy, stoma, catheter, denture, braille, gluten free, lactose free, fodmap, weight loss, hair loss, acupuncture, 病 症 药 治疗 手术 疫苗 医院 康复 假肢 假牙 造口 减肥 脱发 针灸 艾灸 无麸质
- words: pregnancy, fertility, contraception, birth control, abortion, menopause, baby, newborn, nappy, nappies, diaper, 怀孕 备孕 避孕 流产 婴儿 奶粉 尿布
- words: religion, god, prayer, worship, scripture, sermon, theology, bible, gospel, psalm, rosary, quran, koran, hadith, torah, talmud, sutra, puja, pilgrimage, christianity, catholicism, islam, judaism, buddhism, hinduism, sikhism, taoism, paganism, wicca, atheism, 宗教 佛 道教 基督 圣经 古兰经 祷告 礼拜 朝圣 抄经
- words: politics, election, protest, activism, trade union, socialism, communism, marxism, anarchism, libertarianism, conservatism, nationalism, feminism, 政治 选举 抗议 工会 主义 女权
- words: sex, porn, pornography, erotica, fetish, kink, bdsm, dating, tinder, grindr, polyamory, lgbt, lgbtq, queer, drag, chest binder, 性爱 色情 情趣 相亲 约会 同性 跨性别 束胸
- words: gambling, betting, casino, poker, roulette, blackjack, slot machine, lottery, cannabis, marijuana, cbd, psychedelic, psilocybin, drug, vape, vaping, cigarette, nicotine, gun, firearm, rifle, pistol, ammunition, 赌 彩票 博彩 大麻 毒品 电子烟 香烟 枪
- words: debt, loan, mortgage, credit score, tax, taxes, investing, stock market, day trading, crypto, cryptocurrency, lawsuit, divorce, prison, funeral, 债 贷 征信 股票 炒股 基金 理财 诉讼 离婚 监狱 葬
- words: amitriptyline, amoxicillin, appendectomy, appendicitis, biopsy, codeine, colonoscopy, estradiol, finasteride, gonorrhea, gonorrhoea, hysterectomy, ibuprofen, mastectomy, meningitis, naproxen, oxycodone, propranolol, spironolactone, tourette's, valium, vasectomy, 乳腺增生 布洛芬 氣喘 甲状腺结节 癲癇 闭经 阿司匹林 阿莫西林 高血壓
