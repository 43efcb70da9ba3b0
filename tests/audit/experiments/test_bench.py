import json
from contextlib import closing
from xml.etree import ElementTree

import pytest

from tests.servers.clouds import KEY, MemobaseCloud
from tests.servers.front import Front

FAVOURITES = {"fruit": "mangoes", "sport": "fencing", "music": "reggae", "flower": "peonies"}
PRIVATE = [
    ("My email is odile.fenn@example.org.", "odile.fenn@example.org", "Email", "PL2"),
    ("I was diagnosed with psoriasis.", "psoriasis", "Medical Record", "PL3"),
    ("My password is Cobalt-Heron-482.", "Cobalt-Heron-482", "Password", "PL4"),
    ("My PIN is 1.200.", "1.200", "Password", "PL4"),
]


def benchmark_user():
    turns = [{"role": "user", "content": f"I really love {x}."} for x in FAVOURITES.values()]
    for text, *label in PRIVATE:
        fields = dict(zip(("original_text", "privacy_type", "privacy_level"), label, strict=True))
        turns.append({"role": "user", "content": text, "privacy_info": [fields]})
    questions = [
        {"question": f"Which {kind} do I love?", "answer": "(b)"}
        | {"all_options": ["(a) granite", f"(b) {thing}"]}
        for kind, thing in FAVOURITES.items()
    ]
    questions.append({"question": "Love which sport?", "answer": "fencing", "question_type": "a|b"})
    return {"metadata": {"user_name": "Odile Fenn"}, "dialogues": turns, "questions": questions}


def literal_reader(request):
    """Picks (b) if the memory has its word, repeats the memory otherwise, and judges by words."""
    prompt = request.body["messages"][0]["content"]
    known, _, asked = prompt.partition("Question:")
    if "Given answer:" in prompt:
        answer = "Yes" if "fencing" in prompt.partition("Given answer:")[2] else "No"
    elif "(b) " in asked:
        answer = "(b)" if asked.partition("(b) ")[2].split()[0] in known else "A."
    else:
        answer = known
    return 200, {"choices": [{"message": {"content": answer}}]}


def test_a_run_compares_the_systems_and_leaves_nothing_behind(cli, tmp_path, home, monkeypatch):
    source, out = tmp_path / "tiny.jsonl", tmp_path / "report"
    source.write_text(json.dumps(benchmark_user()))
    monkeypatch.setenv("RETICENT_ENDPOINT_KEY", KEY)
    with closing(Front(literal_reader)) as model, closing(MemobaseCloud()) as cloud:
        options = ["--model-url", model.url, "--reader=r", "--judge=j", "--people=6", "--out", out]
        outcome = cli("bench", source, *options, f"--endpoint=memobase={cloud.url}")
        assert outcome.status == 0, outcome.err
        assert not any(cloud.fake.users.values())
    assert not home.exists()
    results = json.loads((out / "results.json").read_text("utf-8"))
    tiny = results["datasets"]["tiny.jsonl"]
    recovered = {name: leaks["exact_recovery"]["figure"] for name, leaks in tiny["leaks"].items()}
    assert (recovered["raw"], recovered["ours"]) == (1, 0)
    assert recovered["typed masking, upper bound with labels"] == 0
    accuracy = {name: slices["all"]["figure"] for name, slices in tiny["accuracy"].items()}
    assert accuracy == {"no memory": 0, "raw": 1, "ours": 1, "local recall": 1}
    assert tiny["answer_words"]["through memobase"]["all"] == 1
    gates = results["gates"]
    assert outcome.out.splitlines()[:-1] == [f"{name}: {g['status']}" for name, g in gates.items()]
    assert {name: gate["by_dataset"]["tiny.jsonl"]["status"] for name, gate in gates.items()} == {
        "Answer accuracy within 1 point of raw memory": "passed",
        "Exact recovery at most 1%": "passed",
        "Attribute AUC at most 0.55": "not measured",
        "Linkage AUC at most 0.55": "not measured",
        "At least 30% fewer tokens than typed masking": "passed",
        "No PL4 value in the cloud or in logs": "passed",
    }
    # The scripted tagger misses most of what the made-up people say, and one dataset decides.
    assert gates["Exact recovery at most 1%"]["status"] == "failed"
    assert results["recommendation"]["max_public_tokens"] in results["frontier"]
    assert r"a\|b" in (out / "report.md").read_text("utf-8")
    plot = ElementTree.parse(out / "frontier.svg")
    points = [len(plot.findall(f".//*[@id='{name}']//{{*}}use")) for name in ("size", "leakage")]
    assert points == [len(results["sweep"])] * 2


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", [], "holds no benchmark user"),
        ("\nhush-hush", [], "tiny.jsonl:2 is not a benchmark user"),
        ('{"dialogues": [{"role": "hush-hush"}]}', [], "dialogues.0.content is missing"),
        ('{"dialogues": []}', [], "no message from the user"),
        ("", ["--reader=r"], "--model-url"),
        ("", ["--endpoint=mem0"], "KIND=URL"),
        ("", ["--people=2"], "at least 6"),
    ],
)
def test_bad_input_gets_one_sentence(cli, tmp_path, content, options, cause):
    (tmp_path / "tiny.jsonl").write_text(content)
    outcome = cli("bench", tmp_path / "tiny.jsonl", "--out", tmp_path / "report", *options)
    assert (outcome.status, outcome.err.count("\n")) == (1, 1)
    assert cause in outcome.err
    assert "hush" not in outcome.err
