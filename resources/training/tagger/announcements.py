"""Composed clauses in which a label announces a value, as in forms and messages to a help desk.

Codes look alike, so their type can only be learnt from the many words that announce them.
"""

import random

from reticent.values.taxonomy import TYPES, Kind
from training.tagger.markup import SLOT_CODES, TYPE_NAMES, Clause, Part

# For each slot: English labels, then Chinese ones.
_LABELS = {
    "ORDER": "order,order number,invoice,invoice number,receipt,receipt number,transaction"
    ",transaction ID,payment reference,transfer reference,refund reference,purchase order"
    ";订单号,订单,订单编号,发票号,收据号,交易流水号,交易单号,转账参考号,付款凭证号,退款单号,账单编号",
    "BOOKING": "booking,booking ref,booking reference,reservation number,hotel confirmation,PNR"
    ";预订号,预订编号,预订参考号,酒店确认号,订座编号,机票预订号",
    "TICKET": "ticket,support ticket,task ID,case ID,incident,report ID,project code,request ID"
    ",change request,draft ID;工单号,工单,任务编号,项目编号,报告编号,受理编号,申请编号,草案编号",
    "OTP": "OTP,SMS code,2FA code,verification code,one-time code,activation code,backup code"
    ",confirmation code,authorisation code,recovery code,authenticator code,unlock code,code"
    ";验证码,短信验证码,动态码,激活码,确认码,授权码,恢复码,一次性验证码,校验码,解锁码,备用码",
    "TOKEN": "token,session token,access token,auth token,reset token,session ID,security token"
    ",refresh token;令牌,会话令牌,访问令牌,重置令牌,授权令牌,安全令牌,会话ID,Token",
    "PW": "password,old password,new password,temporary password,master password,passphrase,pw"
    ";密码,旧密码,新密码,临时密码,主密码,登录密码,口令",
    "KEY": "API key,secret key,licence key,encryption key;密钥,API密钥,加密密钥,私钥",
    "HOST": "internal IP,intranet address,internal server,staging host;内网地址,内网IP,内部服务器",
    "IP": "IP,IP address,home IP,current IP,public IP;IP,IP地址,公网IP,家里的IP",
    "USER": "username,login,account,user ID,member ID,handle,customer number,registration ID"
    ";用户名,账号,账户,登录名,会员号,注册编号,工号",
    "PASSPORT": "passport,passport number;护照,护照号,护照号码",
    "LICENSE": "driver's license,driving licence number,licence;驾照,驾照号,驾驶证号",
    "IDNUM": "ID number,SSN,national ID,tax number,state ID,insurance number"
    ";身份证号,证件号,社保号,税号",
    "PLATE": "plate,license plate,registration,number plate,car,van;车牌,车牌号,牌照",
    "CARD": "card,card number,credit card;卡号,信用卡号,银行卡号",
    "ACCT": "bank account,account number,IBAN,checking account;银行账号,收款账户",
    "DEVICE": "MAC address,IMEI,device ID,serial number;MAC地址,设备号,序列号",
    "DOB": "date of birth,DOB,birthday;出生日期,生日",
    "PHONE": "phone,mobile,number,cell;电话,手机号,联系电话",
    "EMAIL": "email,inbox,backup email;邮箱,备用邮箱",
    "ADDR": "address,home address,delivery address,mailing address;地址,住址,收货地址,家庭住址",
    "ZIP": "postcode,zip code;邮编",
    "NAME": "name,full name,legal name;姓名,名字,全名",
    "ERROR": "error,error code,status code,fault code,exception;错误代码,报错,故障码,错误提示",
    "MODEL": "model,part number,SKU,build,version,standard,commit,firmware,course code"
    ";型号,零件号,版本号,标准号,固件版本,课程代码",
    "FILE": "file,file name,attachment,spreadsheet,folder;文件,文件名,附件,表格",
}
_HARMLESS = ("ERROR", "MODEL", "FILE")
_FRAMES = {
    "en": "My L is V.|The L is V.|L: V|L V|The L was V, I think.|Use L V for this one."
    "|Is L V still valid?|I wrote down the L, V, on the back of an envelope."
    "|Please keep the L (V) on record.|V is the L they gave me.|Did you get the L V from earlier?"
    "|That V L ought to be enough.|It shows L 'V' and nothing else.|Put L **V** at the top."
    "|Here is the L you asked for: V.|I have checked L V twice now.|\n- **L:** V\n|\nL: V\n"
    "|Nothing has happened with L V since Monday.|It should all be under L V and nowhere else.",
    "zh": "我的L是V。|L是 V。|L：V。|L为V，|LV，|L V 应该没错吧？|请把L（V）记下来。"
    "|刚才那个L V 还有效吗？|V 就是他们给的L。|上面写着L“V”。|你要的L我找到了，是 V。"
    "|用L V 再试一次。|关于L V 的事先放一放。|那个 V 的L别弄丢了。|\nL：V\n|（L：V）"
    "|我核对过了，L确实是V没错。|记得把LV也一并写进去。|L我抄在本子上了：V。",
}


def announcement(rng: random.Random, language: str) -> Clause:
    slot = rng.choice([*_LABELS, *_HARMLESS, "ORDER", "ORDER", "OTP", "TOKEN", "TICKET", "ADDR"])
    label = rng.choice(_LABELS[slot].split(";")[language == "zh"].split(","))
    frame = rng.choice(_FRAMES[language].split("|"))
    if rng.random() < 0.3 or frame.startswith("L"):
        label = label[0].upper() + label[1:]
    before, after = (half.replace("L", label) for half in frame.split("V"))
    code = None if slot in _HARMLESS else SLOT_CODES.get(slot, slot)
    parts = (Part(before), Part(f"@{slot}", code), Part(after + " " * (language == "en")))
    if code is None:
        return Clause(Kind.SMALL_TALK, None, parts)
    kind = Kind.EVENT if len(before + after) < len(label) + 12 else Kind.REQUEST
    return Clause(kind, TYPES[TYPE_NAMES[code]].topic, parts)
