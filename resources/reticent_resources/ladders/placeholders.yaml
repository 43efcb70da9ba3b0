# Rungs that name a category and no more. None says whose the thing is, or that it still holds.
types:
  Real Name: has a name on file | 有一个姓名记录在案
  Specific Date of Birth: has a birthday on file | 有一个生日记录在案
  Phone Number: has a phone number on file | 有一个电话号码记录在案
  Email: has an email address on file | 有一个邮箱地址记录在案
  Account ID/Username: has an online account on file | 有一个网络账号记录在案
  IP Address: has a network detail on file | 有一项网络信息记录在案
  Device ID: has a device on file | 有一台设备记录在案
  Specific Age: has mentioned an age | 提到过年龄
  Gender: has mentioned a personal detail | 提到过一项个人情况
  Third-Party Identifiable Info: has mentioned someone they know | 提到过一位认识的人
  Relationship Info: has mentioned a personal relationship | 提到过一段人际关系
  Detailed Address: has an address on file | 有一个地址记录在案
  Zip Code: has a postal area on file | 有一个邮政区域记录在案
  Employer/Company Name: has mentioned a workplace | 提到过一家单位
  School: has mentioned a place of study | 提到过一处求学的地方
  Job Title/Rank: has mentioned an occupation | 提到过一种职业
  Identity Background: has mentioned a career or education | 提到过职业或求学经历
  Medical Health: has raised a matter of wellbeing | 提到过身心状况方面的事
  ID Number: has an official document on file | 有一份证件记录在案
  Passport Number: has a travel document on file | 有一份旅行证件记录在案
  Driver's License Number: has a driving document on file | 有一份驾驶证件记录在案
  License Plate: has a vehicle on file | 有一辆车记录在案
  Private Term: has mentioned something private | 提到过一件私事
  Bank/Payment Card Number: has a way to pay on file | 有一种付款方式记录在案
  Financial Account: has an account on file | 有一个账户记录在案
  Assets/Income: has mentioned personal finances | 提到过个人财务
  Debt/Loan Info: has mentioned a budgeting matter | 提到过收支安排
  Transaction Record: has mentioned a payment or an order | 提到过一笔付款或订单
  Precise Location: has mentioned a particular place | 提到过一个具体地点
  Itinerary/Trajectory: has mentioned a journey | 提到过一段行程
  Accommodation Records: has mentioned a place to stay | 提到过一处住宿
  Biometrics: has mentioned a way to prove identity | 提到过一种身份验证方式
  Sensitive Identity: has mentioned a personal background | 提到过个人背景
  Religious Beliefs: has mentioned personal values | 提到过个人观念
  Political Views/Stance: has mentioned public affairs | 提到过公共事务
  Communication Content: has mentioned a private exchange | 提到过一次私下交流
  Minor Info: has mentioned a family matter | 提到过家庭方面的事
  Judicial Record: has mentioned an official matter | 提到过一件需要办理的事务
topics:
  secret: has mentioned something confidential | 提到过需要保密的事
  health: has raised a matter of wellbeing | 提到过身心状况方面的事
  money: has mentioned personal finances | 提到过个人财务
  legal: has mentioned an official matter | 提到过一件需要办理的事务
  identity: has mentioned a personal background | 提到过个人背景
  belief: has mentioned personal values | 提到过个人观念
  place: has mentioned a particular place | 提到过一个具体地点
  contact: has personal details on file | 有个人资料记录在案
  work: has mentioned work or study | 提到过工作或学业
  people: has mentioned people in their life | 提到过身边的人
ties:
  home: prefers options near home | 偏好离家近的选择
  elsewhere: has ties to a particular region | 与某个地区有渊源
  travel: sometimes travels | 有时会出行
  studied: has had a formal education | 接受过正规教育
  adult: is an adult | 是成年人
subjects:
  prefers: has preferences about {} | 在{}方面有自己的偏好
  mentioned: has talked about {} | 聊到过{}
  asked: has asked about {} | 问过{}方面的问题
anything:
  first: has shared something about their life | 分享过生活中的一些情况
  second: made a passing remark | 随口说起一件事
  third: one note is kept locally | 本地存有备注
