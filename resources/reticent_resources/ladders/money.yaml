# `income` is a rough typical year's pay where a currency is used; bands are multiples of it.
assumed_income: {en: 45000, zh: 80000}
currencies:
- {income: 50000, words: "$, usd, dollar, us dollar, buck, 美元 美金 刀"}
- {income: 35000, words: "£, gbp, pound, quid, 英镑"}
- {income: 35000, words: "€, eur, euro, 欧元 欧"}
- {income: 80000, words: "¥, rmb, cny, yuan, 元 块 人民币"}
- {income: 65000, words: "cad, aud, nzd, sgd, c$, a$, s$, nz$, canadian dollar, australian dollar, singapore dollar, 加元 加币 澳元 澳币 纽币 新币 新元"}
- {income: 80000, words: "chf, franc, swiss franc, 瑞郎 瑞士法郎"}
- {income: 250000, words: "hkd, hk$, 港币 港元"}
- {income: 550000, words: "twd, nt$, 台币 新台币"}
- {income: 4500000, words: "jpy, yen, 日元 日币"}
- {income: 40000000, words: "₩, krw, won, 韩元"}
- {income: 350000, words: "₹, inr, rs, rs., rupee, 卢比"}
- {income: 480000, words: "sek, nok, dkk, kr, krona, kronor, kroner, 克朗"}
- {income: 85000, words: "pln, zloty, zł"}
- {income: 40000, words: "brl, r$, reais, myr, rm, ringgit, 马币 令吉"}
- {income: 200000, words: "mxn, php, ₱, peso, zar, rand, thb, ฿, baht, 比索 泰铢"}
- {income: 150000, words: "aed, dirham, sar, riyal, ils, ₪, shekel, 迪拉姆"}
- {income: 2000000, words: "₦, ngn, naira"}
- {income: 800000, words: "₽, rub, rouble, ruble, kes, ksh, shilling, 卢布"}
- {income: 70000000, words: "idr, rp, rupiah, vnd, ₫, dong, 越南盾 印尼盾"}
periods:
- {a_year: 1, words: "a year, per year, the year, last year, annual, annually, yearly, per annum, /year, /yr, 年薪 年收入 每年 一年 全年 财年 年入 去年"}
- {a_year: 12, words: "a month, per month, each month, every month, monthly, /month, /mo, 月薪 月收入 每月 每个月 一个月 月入 月工资 退休金"}
- {a_year: 26, words: "fortnight, fortnightly, biweekly, every two weeks"}
- {a_year: 52, words: "a week, per week, weekly, /week, 周薪 每周"}
- {a_year: 220, words: "a day, per day, day rate, /day, 日薪 每天"}
- {a_year: 1800, words: "an hour, per hour, hourly, /hour, /hr, 时薪 每小时"}
purposes:
- {purpose: income, words: "salary, income, earn, earning, i make, we make, take home, wage, my pay, get paid, i'm paid, paycheck, pension pays, 工资 薪水 年薪 月薪 时薪 日薪 周薪 收入 到手 月入 年入 进账 退休金"}
- {purpose: savings, words: "savings, saved, net worth, portfolio, emergency fund, nest egg, inherited, invested, 存款 积蓄 攒了 存了 净资产 总资产 理财"}
- {purpose: debt, words: "owe, debt, loan, borrowed, overdraft, 欠 消费贷 负债 借了 贷款 网贷"}
- {purpose: purchase, words: "paid, spent, bought, cost, charged, ordered, splurged, 花了 买了 付了 消费 支付了"}
# Amounts beside these words have no band: they are instalments, goals or scores.
- {purpose: other, words: "owes me, owe me, owed, lent, paid into, paid in, business owes, company owes, turnover, rent, mortgage, repayment, payment, instalment, installment, credit score, goal, target, budget, tax, save, into savings, refund, limit, 欠我 借给 房租 租金 房贷 月供 还款 每月还 目标 预算 退款 额度 个税"}
bands:
  income:
  - {below: 0.65, trait: income, share: 0.3, specific: has a modest income | 收入不高, general: prefers affordable options | 偏好实惠的选择}
  - {below: 1.6, trait: income, share: 0.45, specific: has a mid-range income | 收入处于中等水平, general: can consider mid-priced options | 可以考虑中等价位的选择}
  - {below: 4, trait: income, share: 0.2, specific: has an above-average income | 收入高于平均水平, general: can consider mid-priced options | 可以考虑中等价位的选择}
  - {trait: income, share: 0.05, specific: has a high income | 收入较高, general: can consider a wide range of prices | 可以考虑的价位范围较宽}
  savings:
  - {below: 0.3, trait: savings, share: 0.5, specific: has a small sum put aside | 有一小笔积蓄}
  - {below: 3, trait: savings, share: 0.35, specific: has a moderate sum put aside | 有一定的积蓄}
  - {trait: savings, share: 0.15, specific: has a substantial sum put aside | 有较充裕的积蓄}
  debt:
  - {below: 0.15, specific: needs to budget for small repayments | 预算中需要留出小额还款, general: prefers budget-aware suggestions | 偏好考虑预算的建议}
  - {specific: needs to budget for sizeable repayments | 预算中需要留出较多还款, general: prefers budget-aware suggestions | 偏好考虑预算的建议}
  purchase:
  - {below: 0.03}
  - {specific: has had a large expense | 有过一笔较大的开支}
situations:
- {ignore: true, words: "mortgage in principle"}
- words: mortgage, home loan, remortgage, 房贷 按揭 月供 公积金贷款
  specific: needs to budget for regular housing repayments | 预算中需要留出住房还款
  general: prefers budget-aware suggestions | 偏好考虑预算的建议
  trait: housing
  share: 0.3
- words: student loan, car loan, personal loan, payday loan, card debt, in debt, my debt, my loan, overdraft, arrears, repayment, i owe, 车贷 助学贷款 消费贷 网贷 花呗 借呗 欠款 负债 分期 还款 卡债
  specific: needs to budget for regular repayments | 预算中需要留出定期还款
  general: prefers budget-aware suggestions | 偏好考虑预算的建议
- words: bankrupt, bankruptcy, i'm broke, money is tight, money's tight, tight budget, paycheck to paycheck, universal credit, food stamps, on benefits, food bank, behind on, 破产 手头紧 月光 低保 入不敷出 逾期 吃土
  specific: needs to keep costs low | 需要尽量压低开销
  general: prefers affordable options | 偏好实惠的选择
- words: my rent, our rent, i rent, we rent, pay rent, in rent, 房租 租房
  specific: rents their home | 租房居住
  trait: housing
  share: 0.35
- words: rental property, rental income, buy-to-let, my tenant, own a house, own a flat, own an apartment, own my home, own our home, homeowner, 收租 房产 套房
  specific: owns property | 名下有不动产
  trait: housing
  share: 0.55
- words: index fund, etf, stocks, shares, brokerage, my portfolio, mutual fund, bonds, bitcoin, crypto, ethereum, 股票 基金 定投 炒股 债券 比特币 证券账户
  specific: has some investments | 有一些投资
  general: takes an interest in personal finance | 关注个人理财
- words: 401k, 401(k), ira, pension pot, superannuation, retirement savings, retirement fund, retirement account, sipp, 个人养老金 养老储蓄
  specific: has money set aside for later life | 有养老方面的储备
  general: takes an interest in personal finance | 关注个人理财
- words: saving for, saving up, down payment, house deposit, 攒钱 存钱 攒首付
  specific: is putting money aside for a goal | 正在为某个目标储蓄
  general: prefers budget-aware suggestions | 偏好考虑预算的建议
- words: irregular income, income varies, on commission, 收入不稳定 靠提成
  specific: needs a budget that allows for uneven months | 预算需要适应收入的起伏
  general: prefers budget-aware suggestions | 偏好考虑预算的建议
