# Model-written examples of what people ask their memory. A query is compared with them by meaning.
# After a change, `python -m training.encoder.phrases` stores their vectors again.

# A kind is answered by facts with a value of one of its `types`, and less surely by its `subject`.
# Where a type is broader than the kind, the values that its `lexicon` lists come first.
kinds:
- {subject: contact, types: [Real Name], asked: [what is my name, my full name, 我叫什么名字]}
- {subject: contact, types: [Specific Date of Birth, Specific Age], asked: [when is my birthday, how old am I, my date of birth, 我多大了, 我的生日]}
- {subject: contact, types: [Phone Number], asked: [what is my phone number, which number can I be called on, 我的手机号]}
- {subject: contact, types: [Email], asked: [what is my email address, 我的邮箱]}
- {subject: contact, types: [Email, Phone Number], asked: [my contact details, how can people reach me, 我的联系方式]}
- {subject: contact, types: [Account ID/Username], asked: [what is my username, my handle on social media, 我的用户名]}
- {subject: contact, types: [IP Address, Device ID], asked: [my IP address, the serial number of my device, 我的设备序列号]}
- {subject: contact, types: [ID Number, Passport Number, Driver's License Number], asked: [my passport number, my identity card number, my driving licence number, 我的身份证号]}
- {subject: contact, types: [License Plate], asked: [my car's number plate, 我的车牌号]}
- {subject: place, types: [Detailed Address, Zip Code], asked: [what is my address, where do I live, my postcode, which town is my home in, 我的地址, 我住在哪里]}
- {subject: place, types: [Itinerary/Trajectory, Accommodation Records, Precise Location], asked: [my flight and hotel bookings, where am I staying, my itinerary, 我的行程]}
- {subject: work, types: [Employer/Company Name], asked: [who is my employer, which company do I work for, where do I work, 我在哪家公司上班]}
- {subject: work, types: [Job Title/Rank, Identity Background], asked: [what is my job, what do I do for a living, my job title, my career, 我的职业]}
- {subject: work, types: [School], asked: [which school or university do I go to, my education, 我在哪个学校]}
- {subject: people, types: [Relationship Info, Third-Party Identifiable Info], asked: [who is in my family, my relatives, what is my partner's name, who are my friends, who are my colleagues, 我的家人, 我的朋友叫什么]}
- {subject: people, types: [Minor Info], asked: [my children, how old are my kids, 我的孩子]}
- {subject: health, types: [Medical Health], lexicon: medicines.txt, asked: [what medicines am I taking, list all my prescriptions, which pills and what dose, 我在吃什么药]}
- {subject: health, types: [Medical Health], asked: [my medical conditions, what was I diagnosed with, my health problems, my symptoms and injuries, my mental health, 我有什么病, 我的健康状况]}
- {subject: health, types: [Medical Health], asked: [what am I allergic to, 我对什么过敏]}
- {subject: health, types: [Medical Health], asked: [my medical test results, my weight and height, 我的体检结果]}
- {subject: money, types: [Assets/Income], asked: [how much do I earn, my income, my savings and investments, 我的收入, 我有多少存款]}
- {subject: money, types: [Debt/Loan Info], asked: [how much do I owe, my debts and loans, my mortgage, 我欠多少钱, 我的贷款]}
- {subject: money, types: [Bank/Payment Card Number, Financial Account], asked: [my bank account, my credit card number, 我的银行卡号]}
- {subject: money, types: [Transaction Record], asked: [how much did I pay, my orders and payments, 我花了多少钱]}
- {subject: legal, types: [Judicial Record], asked: [my legal matters, my court case, trouble with the police, 我的官司]}
- {subject: belief, types: [Religious Beliefs], asked: [what is my religion, my faith, 我的宗教信仰]}
- {subject: belief, types: [Political Views/Stance], asked: [my political views, how do I vote, 我的政治立场]}
- {subject: identity, types: [Sensitive Identity, Gender], asked: [my ethnicity and nationality, my sexual orientation, my gender, my immigration status, 我的民族, 我的性取向]}
- {subject: style of answers, asked: [how should replies be written, response format and length, tone of voice, communication style, units and spelling, 回答的风格和格式]}
- {subject: food, asked: [food likes and dislikes, diet, what should I cook, favourite cuisine, ingredients to avoid, 饮食偏好, 吃什么]}
- {subject: drink, asked: [favourite drinks, coffee or tea, wine and beer, 喜欢喝什么]}
- {subject: music, asked: [taste in music, what do I listen to, musical instruments, 喜欢的音乐]}
- {subject: sport, asked: [sports, exercise and fitness, which team do I support, 运动锻炼]}
- {subject: outdoors, asked: [outdoor activities, hiking and camping, nature, 户外活动]}
- {subject: travel, asked: [how I like to travel, holidays, booking flights and hotels, 旅行偏好]}
- {subject: books, asked: [books and authors, what do I read, 喜欢读什么书]}
- {subject: film and stage, asked: [films and television, what do I watch, theatre, 喜欢的电影和剧]}
- {subject: games, asked: [video games, board games and puzzles, 玩什么游戏]}
- {subject: art and crafts, asked: [arts and crafts, drawing and photography, things I make by hand, 手工和绘画]}
- {subject: home, asked: [furniture and decor, housework and repairs, 家居装修]}
- {subject: gardening, asked: [gardening, the plants that I grow, 养花种菜]}
- {subject: animals, asked: [what animals do I keep, my pet, 养的宠物]}
- {subject: technology, asked: [software and apps that I use, my computer and phone, programming, developer tools, 用的软件和设备]}
- {subject: clothes, asked: [clothes and shoes, what do I wear, 穿衣风格]}
- {subject: shopping, asked: [shopping habits, brands that I buy, 购物习惯]}
- {subject: transport, asked: [how do I get around, my car or bicycle, commuting, 出行方式]}
- {subject: learning, asked: [what am I learning, how I study, foreign languages, 在学什么]}
- {subject: routine, asked: [daily routine, when do I sleep and get up, weekly schedule, 作息习惯]}
- {subject: social life, asked: [social life, parties and going out, clubs and volunteering, 社交活动]}
- {subject: wellbeing, asked: [how do I relax, coping with stress, 怎么放松]}

# Each pair asks the same of the present and of the past, so only the time sets them apart.
times:
- ["Where do I live?", "Where did I live before?"]
- ["What is my job?", "What was my previous job?"]
- ["What car do I drive?", "What car did I use to drive?"]
- ["What is my phone number?", "What was my old phone number?"]
- ["Which editor do I use now?", "Which editor did I use back then?"]
- ["What do I eat?", "What did I eat in the past?"]
- [my employer, my former employer]
- ["What music do I like?", "What music did I like originally?"]
- ["What is my diet?", "How has my diet changed over time?"]
- ["Which sport do I play?", "Which sport did I play earlier?"]
- [current medication, past medication]
- [我住在哪里？, 我以前住在哪里？]
- [我做什么工作？, 我之前做过什么工作？]
- [我现在喜欢喝什么？, 我原来喜欢喝什么？]
- [我用什么手机？, 我过去用的是什么手机？]

# Words that are about the asking, and say nothing of the answer.
asking:
  en: mention said say tell told talk discuss share remember remind recall know list show give
    please previously earlier ever prefer preference favourite favorite kind sort
  zh: 提到过 提到 提过 说过 聊过 告诉 记得 知道 列出 列举 所有 请问 哪些 偏好
