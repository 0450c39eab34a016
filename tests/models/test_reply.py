import pytest

from longwatch.models import Reply


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ({"content": "Done.", "reasoning_content": "secret"}, "Done."),
        ({"content": "<think>secret</think>\nDone."}, "Done."),
        ({"content": "secret</think>Done."}, "Done."),
        ({"content": "Done.<think>secret"}, "Done."),
        ({"content": "<think>a<think>b</think>secret</think>Done."}, "Done."),
        ({"content": "Do<THINKING>secret</THINKING>ne<thought>secret</thought>."}, "Done."),
        ({"content": "<|channel|>analysis<|message|>secret<|end|><|channel|>final<|message|>Done."}, "Done."),
        ({"content": [{"type": "thinking", "text": "secret"}, {"type": "text", "text": "Do"}, "ne."]}, "Done."),
        ({"content": [{"text": "secret", "thought": True}, {"text": "Done."}]}, "Done."),
        ({"content": None, "refusal": "I cannot."}, "I cannot."),
        ({"content": [{"type": "refusal", "refusal": "I cannot."}]}, "I cannot."),
        ({"content": "I think so."}, "I think so."),
        ({"content": 7}, ""),
        ({}, ""),
    ],
)
def test_text_holds_no_private_reasoning(message, said):
    assert Reply(message).text == said


def test_calls_are_read_in_any_shape():
    listed = [{"id": 4, "function": {"name": "a", "arguments": {"page": 1}}}, None, {"function": None}]
    calls = Reply({"tool_calls": listed}).calls
    assert [(call.id, call.name, call.arguments) for call in calls] == [("4", "a", '{"page": 1}'), ("", "", "")]
    assert Reply({"tool_calls": "none"}).calls == []
