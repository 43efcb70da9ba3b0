import pytest

from reticent.detect.language import is_supported


@pytest.mark.parametrize(
    "text",
    [
        "ok",
        "Thanks!",
        "好的",
        "Loves coq au vin.",
        "Likes pão de queijo and chili con carne.",
        "Enjoys tteokbokki, japchae, bibimbap, naengmyeon, kimbap.",
        "I walked from Saint-Jean-Pied-de-Port to Santiago de Compostela.",
        "Reads Gabriel García Márquez.",
        "My favourite word is благополуччя, what does it mean?",
        "ur gonna luv this lol",
        "Takes levothyroxine.",
        "for (int i = 0; i < n; ++i) { se += az[i]; }",
        "sudo apt-get install -y nginx libssl-dev zstd",
        "Let α + β = γ and solve for sin θ.",
        "我最喜欢的动画是となりのトトロ，看了很多遍，每次都很感动。",
        "周末想做crème brûlée，需要喷枪吗？",
        "我對花生過敏。",
        "MY LAPTOP WILL NOT START",
        "12345",
    ],
)
def test_english_chinese_code_and_borrowed_names_are_supported(text):
    assert is_supported(text)


@pytest.mark.parametrize(
    "text",
    [
        "Je suis diabétique.",
        "J'ai un cancer du sein depuis mars.",
        "Ma femme travaille à la banque.",
        "Tengo diabetes.",
        "Mi hermana vive en Sevilla.",
        "Ich habe Krebs.",
        "Meine Tochter geht in die Schule.",
        "Soffro di depressione da due anni.",
        "Eu moro em Lisboa.",
        "Ik heb schulden bij de bank.",
        "Choruję na cukrzycę od dziesięciu lat.",
        "Şeker hastasıyım ve insülin kullanıyorum.",
        "Saya tinggal di Bandung.",
        "Tôi bị tiểu đường.",
        "Sairastan diabetesta lapsuudesta lähtien.",
        "私は糖尿病です。",
        "東京都新宿区に住んでいます。",
        "저는 당뇨병이 있어요.",
        "У меня диабет.",
        "أعاني من السكري",
        "मुझे मधुमेह है",
        "ฉันเป็นเบาหวาน",
        "Έχω διαβήτη.",
    ],
)
def test_a_sentence_in_another_language_is_not(text):
    assert not is_supported(text)
