"""The stub server's three wire formats. A test writes its answers as Chat Completions, and these translate.

Reading a request raises AssertionError for what the real provider refuses.
"""

import json
import re


def pieces(text):
    third = max(1, -(-len(text) // 3))
    return [text[at : at + third] for at in range(0, len(text), third)] or [""]


def _function(call_id, name, arguments):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


class Chat:
    @staticmethod
    def request(request):
        return request

    @staticmethod
    def whole(message, finish, usage):
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return {"id": "chatcmpl-stub", "object": "chat.completion", "choices": [choice], "usage": usage}

    @staticmethod
    def events(whole):
        (choice,) = whole["choices"]
        deltas = []
        for key, value in choice["message"].items():
            if key == "tool_calls" and isinstance(value, list) and value and all(map(_is_plain_call, value)):
                for index, call in enumerate(value):
                    deltas.append({key: [{**call, "index": index, "function": {**call["function"], "arguments": ""}}]})
                    rest = pieces(call["function"]["arguments"])
                    deltas += [{key: [{"index": index, "function": {"arguments": piece}}]} for piece in rest]
            elif isinstance(value, str) and key != "role":
                deltas += [{key: piece} for piece in pieces(value)]
            else:
                deltas.append({key: value})
        head = {"id": "chatcmpl-stub", "object": "chat.completion.chunk", "created": 0, "model": "stub"}
        yield from ({**head, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas)
        yield {**head, "choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]}
        yield {**head, "choices": [], "usage": whole["usage"]}
        yield "[DONE]"


def _is_plain_call(call):
    return isinstance(call, dict) and isinstance((call.get("function") or {}).get("arguments"), str)


class Responses:
    @staticmethod
    def request(request):
        assert request["store"] is False
        messages, items = [], request["input"]
        for item, following in zip(items, [*items[1:], {}], strict=True):
            if item["type"] == "function_call_output":
                messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
                continue
            if item.get("role") in ("system", "user"):
                messages.append({"role": item["role"], "content": item["content"]})
                continue
            if messages[-1]["role"] != "assistant":
                messages.append({"role": "assistant", "content": None})
            if item["type"] == "reasoning":
                assert following.get("type") == "function_call" or following.get("role") == "assistant"
                assert item["encrypted_content"] == f"sealed:{item['summary'][0]['text']}"
                messages[-1]["reasoning_content"] = item["summary"][0]["text"]
            elif item["type"] == "function_call":
                call = _function(item["call_id"], item["name"], item["arguments"])
                messages[-1].setdefault("tool_calls", []).append(call)
            else:
                messages[-1]["content"] = "".join(part["text"] for part in item["content"]) or " "
        assert all(tool["strict"] is False and tool["type"] == "function" for tool in request.get("tools", ()))
        tools = {"tools": [{"function": tool} for tool in request["tools"]]} if "tools" in request else {}
        return {**request, **tools, "messages": messages}

    @staticmethod
    def whole(message, finish, usage):
        output = []
        if thought := message.get("reasoning_content"):
            summary = [{"type": "summary_text", "text": thought}]
            output.append(
                {"type": "reasoning", "id": "rs_1", "summary": summary, "encrypted_content": f"sealed:{thought}"}
            )
        if message.get("content"):
            content = [{"type": "output_text", "text": message["content"], "annotations": []}]
            output.append(
                {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": content}
            )
        for call in message.get("tool_calls", ()):
            output.append({"type": "function_call", "id": "fc_1", "call_id": call.get("id", ""), **call["function"]})
        reason = {"length": "max_output_tokens", "content_filter": "content_filter"}.get(finish)
        counted = usage and {
            "input_tokens": usage["prompt_tokens"],
            "output_tokens": usage["completion_tokens"],
            "input_tokens_details": usage.get("prompt_tokens_details"),
            "output_tokens_details": usage.get("completion_tokens_details"),
        }
        status = {
            "status": "incomplete" if reason else "completed",
            "incomplete_details": reason and {"reason": reason},
        }
        return {"id": "resp_stub", "object": "response", **status, "error": None, "output": output, "usage": counted}

    @staticmethod
    def events(whole):
        yield {"type": "response.created", "response": {**whole, "status": "in_progress", "output": [], "usage": None}}
        for index, item in enumerate(whole["output"]):
            yield {"type": "response.output_item.added", "output_index": index, "item": item}
            yield {"type": "response.output_item.done", "output_index": index, "item": item}
        yield {"type": f"response.{whole['status']}", "response": whole}


class Messages:
    @staticmethod
    def request(request):
        assert request["max_tokens"] > 0
        assert json.dumps(request).count('"cache_control":') <= 4
        messages = [{"role": "system", "content": block["text"]} for block in request.get("system", ())]
        for index, message in enumerate(request["messages"]):
            blocks = message["content"]
            assert message["role"] == ("user", "assistant")[index % 2]
            assert blocks[-1]["type"] != "thinking"
            assert all(block["text"].strip() for block in blocks if block["type"] == "text")
            said = "".join(block["text"] for block in blocks if block["type"] == "text")
            if message["role"] == "user":
                results = (block for block in blocks if block["type"] == "tool_result")
                messages += [
                    {"role": "tool", "tool_call_id": r["tool_use_id"], "content": r["content"]} for r in results
                ]
                messages += [{"role": "user", "content": said}] if said else []
                continue
            messages.append({"role": "assistant", "content": said or None})
            for block in blocks:
                if block["type"] == "thinking":
                    assert block["signature"] == f"signed:{block['thinking']}"
                    messages[-1]["reasoning_content"] = block["thinking"]
                elif block["type"] == "tool_use":
                    assert re.fullmatch(r"[\w-]+", block["id"], re.ASCII)
                    call = _function(block["id"], block["name"], json.dumps(block["input"], ensure_ascii=False))
                    messages[-1].setdefault("tool_calls", []).append(call)
        assert all(tool.keys() == {"name", "description", "input_schema"} for tool in request.get("tools", ()))
        tools = {"tools": [{"function": tool} for tool in request["tools"]]} if "tools" in request else {}
        return {**request, **tools, "messages": messages}

    @staticmethod
    def whole(message, finish, usage):
        """A call's input stays text until it is sent, so that a stream can carry broken JSON."""
        blocks = []
        if thought := message.get("reasoning_content"):
            blocks.append({"type": "thinking", "thinking": thought, "signature": f"signed:{thought}"})
        if message.get("content"):
            blocks.append({"type": "text", "text": message["content"]})
        for call in message.get("tool_calls", ()):
            function = call["function"]
            blocks.append(
                {"type": "tool_use", "id": call.get("id", ""), "name": function["name"], "input": function["arguments"]}
            )
        details = (usage or {}).get("prompt_tokens_details") or {}
        read, written = details.get("cached_tokens"), details.get("cache_write_tokens")
        counted = usage and {
            "input_tokens": usage["prompt_tokens"] - (read or 0) - (written or 0),
            "cache_read_input_tokens": read,
            "cache_creation_input_tokens": written,
            "output_tokens": usage["completion_tokens"],
        }
        if usage and "completion_tokens_details" in usage:
            counted["output_tokens_details"] = {
                "thinking_tokens": usage["completion_tokens_details"]["reasoning_tokens"]
            }
        reasons = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "refusal"}
        head = {"id": "msg_stub", "type": "message", "role": "assistant", "model": "stub"}
        return {**head, "content": blocks, "stop_reason": reasons[finish], "usage": counted or {}}

    @staticmethod
    def unstreamed(whole):
        blocks = [{**b, "input": json.loads(b["input"])} if b["type"] == "tool_use" else b for b in whole["content"]]
        return {**whole, "content": blocks}

    @staticmethod
    def events(whole):
        usage = whole["usage"]
        opening = {**whole, "content": [], "stop_reason": None, "usage": usage and {**usage, "output_tokens": 1}}
        yield {"type": "message_start", "message": opening}
        yield {"type": "ping"}
        for index, block in enumerate(whole["content"]):
            key, kind, name, empty = {
                "text": ("text", "text_delta", "text", {"text": ""}),
                "thinking": ("thinking", "thinking_delta", "thinking", {"thinking": "", "signature": ""}),
                "tool_use": ("input", "input_json_delta", "partial_json", {"input": {}}),
            }[block["type"]]
            yield {"type": "content_block_start", "index": index, "content_block": {**block, **empty}}
            deltas = [{"type": kind, name: piece} for piece in pieces(block[key].replace("{}", "", block[key] == "{}"))]
            deltas += [{"type": "signature_delta", "signature": block["signature"]}] if "signature" in block else []
            yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
            yield {"type": "content_block_stop", "index": index}
        last = {key: value for key, value in usage.items() if key.startswith("output")}
        yield {"type": "message_delta", "delta": {"stop_reason": whole["stop_reason"]}, "usage": last}
        yield {"type": "message_stop"}


FORMATS = {"/v1/chat/completions": Chat, "/v1/responses": Responses, "/v1/messages": Messages}
