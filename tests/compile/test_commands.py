import pytest

from reticent.compile.commands import Forget, Remember, memory_requests
from reticent.values.taxonomy import Reach


@pytest.mark.parametrize(
    ("sentence", "subject"),
    [
        ("Forget that I play the cello.", "I play the cello"),
        ("Actually, could you please forget that I'm a nurse?", "I'm a nurse"),
        ("forget what i told you about my landlord", "my landlord"),
        ("Forget I ever mentioned the loan.", "the loan"),
        ("Please forget about the camper van.", "the camper van"),
        ("Forget my home address.", "my home address"),
        ("Forget about my surgery, it's private.", "my surgery"),
        ("Forget that I eat meat, I stopped.", "I eat meat"),
        ("I'd like you to forget everything about my thesis.", "my thesis"),
        ("Delete the memory about my cat.", "my cat"),
        ("Erase everything you know about Ines.", "Ines"),
        ("Remove knitting from your memory.", "knitting"),
        ("Don't remember that I smoke.", "I smoke"),
        ("I don't want you to remember that I smoke.", "I smoke"),
        ("Please do not store my salary.", "my salary"),
        ("Stop remembering my commute.", "my commute"),
        ("Don't save what I said about the merger.", "the merger"),
        ("On reflection, please forget that I row.", "I row"),
        ("我改主意了，请忘掉我会划船。", "我会划船"),
        ("请忘记我会弹古筝。", "我会弹古筝"),
        ("把我养猫的事忘掉吧。", "我养猫"),
        ("忘了我喜欢滑雪这件事吧。", "我喜欢滑雪"),
        ("删除关于我前任的记忆。", "我前任"),
        ("把滑雪从你的记忆里删掉。", "滑雪"),
        ("别记住我的住址。", "我的住址"),
        ("忘掉我之前说的减肥计划。", "减肥计划"),
    ],
)
def test_a_plain_request_to_forget_names_its_subject(sentence, subject):
    assert memory_requests(sentence) == [Forget(Reach.SUBJECT, subject)]


@pytest.mark.parametrize(
    ("sentence", "reach"),
    [
        ("Please forget everything I've said so far.", Reach.CONVERSATION),
        ("Forget this conversation.", Reach.CONVERSATION),
        ("Delete all I told you in this chat, thanks.", Reach.CONVERSATION),
        ("Forget everything you know about me.", Reach.CONVERSATION),
        ("忘掉我告诉你的一切。", Reach.CONVERSATION),
        ("请把我说过的都忘了吧。", Reach.CONVERSATION),
        ("请忘记这次对话。", Reach.CONVERSATION),
        ("Forget I said that.", Reach.LAST_REMARK),
        ("Please forget what I just said.", Reach.LAST_REMARK),
        ("忘掉我刚才说的话。", Reach.LAST_REMARK),
    ],
)
def test_a_request_without_a_subject_has_a_reach(sentence, reach):
    assert memory_requests(sentence) == [Forget(reach)]


@pytest.mark.parametrize(
    ("sentence", "fact"),
    [
        ("Remember I play the cello.", "I play the cello."),
        ("Don't forget that I like tea.", "I like tea."),
        ("Never forget: my dog is a beagle.", "my dog is a beagle."),
        ("Can you remember that I prefer metric units?", "I prefer metric units?"),
        ("Also, keep in mind that we cook at home, please.", "we cook at home"),
        ("Add this to your memory: I row on Sundays.", "I row on Sundays."),
        ("For future reference, I use Linux.", "I use Linux."),
        ("Remember that Ines is my sister.", "Ines is my sister."),
        ("I row on Sundays, please remember that.", "I row on Sundays"),
        ("我不吃香菜，请记住。", "我不吃香菜"),
        ("请记住，我不吃香菜。", "我不吃香菜。"),
        ("别忘了我会弹古筝。", "我会弹古筝。"),
        ("不要忘记我是左撇子。", "我是左撇子。"),
        ("帮我记一下：每周三游泳。", "每周三游泳。"),
        ("把我不吃辣这件事记下来。", "我不吃辣"),
    ],
)
def test_a_request_to_remember_points_at_its_fact(sentence, fact):
    (request,) = memory_requests(sentence)
    assert isinstance(request, Remember)
    assert sentence[request.start : request.end] == fact


@pytest.mark.parametrize(
    "sentence",
    [
        "Oh, forget it.",
        "Forget about it, I will take the train.",
        "Forget that, show me pasta recipes.",
        "Forget Rome, what about Lisbon?",
        "Forget about running.",
        "Forget my diet for tonight.",
        "Forget my budget and suggest a hotel.",
        "Please forget my last question.",
        "Forget everything you know about sourdough.",
        "Forget-me-nots are my favourite flowers.",
        "I get busy and forget that I have bread in the oven.",
        "Forget that I row?",
        'She wrote, "please forget that I row".',
        "I always forget my keys.",
        "Did you forget that I play the cello?",
        "Do you remember that I play the cello?",
        "Remember I asked about Lisbon?",
        "Remember when we planned that trip?",
        "Remember to add tests.",
        "Don't forget to salt the water.",
        "Don't remember where I put my cello.",
        "Don't remember my locker number, how do I reset it?",
        "Don't store my tomatoes in the cellar.",
        "Never store passwords in plain text.",
        "Don't save my file yet.",
        "How do I remove an object from memory in Rust?",
        "Delete the memory leak in my parser.",
        "Clear the memory of the cache.",
        "Remove my name from the list.",
        "忘记带伞了。",
        "忘记我的密码了怎么办？",
        "我总是忘记浇花。",
        "算了，忘了吧，我还是坐火车。",
        "你还记得我喜欢滑雪吗？",
        "记得我喜欢滑雪吗？",
        "别忘了加盐。",
        "不要把番茄存在冰箱里。",
        "我把我的钥匙忘记了。",
        "删除内存里的缓存。",
        "怎么清除孩子不好的记忆？",
    ],
)
def test_questions_idioms_and_advice_ask_nothing(sentence):
    assert memory_requests(sentence) == []


@pytest.mark.parametrize(
    ("sentence", "subject", "fact"),
    [
        ("Forget that I row and remember that I swim.", "I row", "I swim."),
        ("Remember that I swim, but forget that I row.", "I row", "I swim"),
        ("忘掉我会划船，记住我会游泳。", "我会划船", "我会游泳。"),
    ],
)
def test_one_sentence_can_ask_for_both(sentence, subject, fact):
    forget, remember = sorted(memory_requests(sentence), key=lambda r: isinstance(r, Remember))
    assert (forget.subject, sentence[remember.start : remember.end]) == (subject, fact)
