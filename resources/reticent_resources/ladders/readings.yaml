# Bands follow common adult reference ranges. They choose a wording; they are not a diagnosis.
# A number above `other_unit.above` is taken to be in the other usual unit and converted.
pressure:
- {below: 90, specific: needs to stay hydrated and stand up slowly | 需要多补水并避免猛然起身, prefers: gently paced activities | 节奏平缓的活动}
- &usual {below: 130, specific: has had a reading in the usual range | 有一项指标在常见范围内}
- {specific: needs to keep salt low | 需要少吃盐, prefers: heart-friendly food suggestions | 清淡的饮食建议}
measures:
- measure: glucose after food
  words: after meals, after a meal, post-meal, postprandial, after lunch, after dinner, 餐后 餐后血糖
  plausible: [3, 35]
  other_unit: &glucose_mg {above: 35, times: 0.0555}
  bands:
  - {<<: *usual, below: 7.8}
  - &sugar {specific: needs to keep blood sugar down | 需要控制糖分摄入, prefers: low-sugar food suggestions | 低糖的饮食建议}
- measure: fasting glucose
  words: fasting glucose, fasting blood sugar, fasting blood glucose, fasting sugar, 空腹血糖
  plausible: [1.5, 35]
  other_unit: *glucose_mg
  bands:
  - &snack {below: 3.9, specific: needs regular meals and a snack to hand | 需要按时进餐并随身备些零食, prefers: plans with regular meal breaks | 留有用餐时间的安排}
  - {<<: *usual, below: 6.1}
  - *sugar
- measure: glucose
  words: glucose, blood sugar, 血糖
  plausible: [1.5, 35]
  other_unit: *glucose_mg
  bands: [*snack, {<<: *usual, below: 6.1}, {below: 7.8}, *sugar]
- measure: glycated haemoglobin
  words: hba1c, a1c, 糖化血红蛋白 糖化
  plausible: [3.5, 18]
  other_unit: {above: 19, times: 0.0915, plus: 2.15}
  bands: [{<<: *usual, below: 5.7}, *sugar]
- measure: total cholesterol
  words: cholesterol, 胆固醇
  plausible: [2, 15]
  other_unit: &lipid_mg {above: 20, times: 0.0259}
  bands:
  - {<<: *usual, below: 5.2}
  - &fat {specific: needs to limit saturated fat | 需要少吃油腻食物, prefers: heart-friendly food suggestions | 清淡的饮食建议}
- measure: LDL
  words: ldl, ldl cholesterol, 低密度脂蛋白 低密度脂蛋白胆固醇
  plausible: [0.5, 12]
  other_unit: *lipid_mg
  bands: [{<<: *usual, below: 3.4}, *fat]
- {ignore: true, words: "hdl cholesterol, 高密度脂蛋白胆固醇"}
- measure: triglycerides
  words: triglyceride, 甘油三酯
  plausible: [0.3, 20]
  other_unit: {above: 25, times: 0.0113}
  bands: [{<<: *usual, below: 1.7}, *fat]
- measure: uric acid
  words: uric acid, urate, 尿酸
  plausible: [2, 16]
  other_unit: {above: 50, times: 0.0168}
  bands:
  - {<<: *usual, below: 7.05}
  - {specific: "needs to limit alcohol, offal and seafood | 需要少吃海鲜和内脏并少喝酒", prefers: light food suggestions | 清淡的饮食建议}
- measure: haemoglobin
  words: haemoglobin, hemoglobin, 血红蛋白 血色素
  plausible: [4, 20]
  other_unit: {above: 25, times: 0.1}
  bands:
  - &iron {below: 12, specific: needs iron-rich meals | 需要多吃含铁的食物, prefers: nourishing food suggestions | 营养充足的饮食建议}
  - {<<: *usual, below: 17.5}
  - {}
- measure: ferritin
  words: ferritin, 铁蛋白
  plausible: [1, 2000]
  bands: [{<<: *iron, below: 30}, {<<: *usual, below: 200}, {}]
- measure: kidney filtration
  words: egfr, 肾小球滤过率
  plausible: [3, 150]
  bands:
  - {below: 60, specific: needs to watch salt and protein | 需要控制盐和蛋白质的摄入, prefers: light food suggestions | 清淡的饮食建议}
  - {below: 90}
  - *usual
- measure: body mass index
  words: bmi, body mass index, 体重指数 体质指数
  plausible: [12, 70]
  bands:
  - {below: 18.5, specific: needs filling and nourishing meals | 需要营养充足的饮食, prefers: nourishing food suggestions | 营养充足的饮食建议}
  - {<<: *usual, below: 25}
  - {specific: would benefit from lighter meals and regular activity | 适合清淡饮食和规律活动, prefers: balanced food suggestions | 均衡的饮食建议}
- measure: pulse
  words: resting heart rate, resting pulse, 静息心率
  plausible: [30, 180]
  bands:
  - {below: 50}
  - {<<: *usual, below: 100}
  - {specific: needs to avoid sudden hard exertion | 需要避免突然的剧烈运动, prefers: gently paced activities | 节奏平缓的活动}
sizes:
  weight:
    plausible: [38, 300]
    units: {kg: 1, kilo: 1, 公斤: 1, 千克: 1, 斤: 0.5, lb: 0.4536, pound: 0.4536, 磅: 0.4536, stone: 6.35}
    bands:
    - {below: 55, trait: build, share: 0.25, specific: needs sizing and portions for a lighter build | 尺码和份量适合按偏轻的体型来估算}
    - {below: 85, trait: build, share: 0.55, specific: needs sizing and portions for a medium build | 尺码和份量适合按中等体型来估算}
    - {trait: build, share: 0.2, specific: needs sizing and portions for a larger build | 尺码和份量适合按偏大的体型来估算}
  height:
    units: {cm: 1, 厘米: 1, 公分: 1}
    plausible: [135, 225]
    bands:
    - {below: 160, trait: height, share: 0.3, specific: suits shorter sizes | 适合偏短的尺码}
    - {below: 183, trait: height, share: 0.63, specific: suits regular-length sizes | 适合常规长度的尺码}
    - {trait: height, share: 0.07, specific: suits longer sizes and extra legroom | 适合加长的尺码和宽敞的座位}
