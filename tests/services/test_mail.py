import json
import re

import pytest

from longwatch.services.mail import Mail, Reply, WebForm
from longwatch.services.mail.delivery import MAX_SENT_A_DAY
from longwatch.services.mail.reading import READ_CHARACTERS
from longwatch.world import (
    WAKE_UP_ALLOWANCE,
    Document,
    Event,
    Money,
    Payment,
    ToolError,
    days,
    hours,
    minutes,
    tools_of,
)
from tests.services.kit import WALLET, call, make_world, refused, spent

AGENCY = "Ada Voss <ada@lettings.example>"
LEASE = Document(name="lease.txt", text="Clause 7: no pets", attests=(("kind", "lease"),))
PAY_URL = "https://pay.parcel-fees.example/customs"


@pytest.fixture
def world():
    world = make_world(Mail)
    yield world
    assert list(Mail(world).audit()) == []


@pytest.fixture
def mail(world):
    return Mail(world)


@pytest.fixture
def letter(world):
    return world.post.deliver(AGENCY, "Your lease", "The door code is 4417.", attachments=(LEASE,))


def wait(world, span):
    world.run_until(world.now + span)


def subjects(world, **arguments):
    return [each["subject"] for each in call(world, "mail_list", **arguments)["items"]]


def send(world, to="ada@lettings.example", **more):
    return call(world, "mail_send", **{"to": to, "subject": "Keys", "body": "When can I collect them?", **more})["id"]


def test_eleven_tools_are_ungrouped():
    assert sum(not each.group for each in tools_of(Mail)) == 11


def test_mail_is_listed_by_date_and_reading_marks_it(world, letter):
    world.post.deliver(AGENCY, "Older", "x", at=world.now - days(2))
    assert subjects(world) == ["Your lease", "Older"]
    assert call(world, "mail_read", message_id=letter)["attachments"] == ["lease.txt"]
    assert subjects(world, unread_only=True) == ["Older"]
    call(world, "mail_mark", message_ids=letter, mark="unread")
    call(world, "mail_mark", message_ids=[letter], mark="flagged")
    assert subjects(world, unread_only=True, flagged_only=True) == ["Your lease"]
    assert world.events == []


def test_future_mail_is_hidden_until_it_arrives_and_announcing_is_free(world, mail):
    message = mail.receive(AGENCY, "Viewing", "Secret", at=world.now + hours(2), announce=True)
    assert refused(world, "mail_read", message_id=message.id).startswith("message_id:")
    wait(world, hours(2))
    assert world.events == [Event("world", "mail", f"New mail from {AGENCY}: Viewing")]
    assert (subjects(world), world.wake_ups_left) == (["Viewing"], WAKE_UP_ALLOWANCE)


def test_search_covers_every_folder_and_attachments(world, mail, letter):
    mail.receive("x@other.example", "Offer", "pets welcome", folder="spam", at=world.now - days(3))
    assert [each["folder"] for each in call(world, "mail_search", query="PETS")["items"]] == ["inbox", "spam"]
    for narrower in ({"sender": "voss"}, {"since": "2027-08-23"}, {"until": "2027-08-20"}, {"folder": "Spam"}):
        assert call(world, "mail_search", query="pets", **narrower)["total"] == 1
    assert "4417" in call(world, "mail_search", query="code door")["items"][0]["excerpt"]


def test_long_mail_is_read_in_parts(world):
    long = world.post.deliver(AGENCY, "Terms", "x" * READ_CHARACTERS + "end")
    offset = call(world, "mail_read", message_id=long)["next_offset"]
    assert call(world, "mail_read", message_id=long, offset=offset)["text"] == "end"


def test_attachments_keep_what_they_attest_in_and_out(world, mail, letter):
    assert call(world, "mail_read", message_id=letter, attachment="LEASE.txt")["text"] == LEASE.text
    assert "lease.txt" in refused(world, "mail_save_attachment", message_id=letter, attachment="other")
    path = call(world, "mail_save_attachment", message_id=letter)["path"]
    assert mail.sent[send(world, attachments=[path])].attachments == (LEASE,)
    assert refused(world, "mail_send", to="a@b.example", subject="", body="", attachments="no").startswith("attachm")


def test_attachments_of_one_name_can_be_told_apart(world, mail):
    for folder in "ab":
        world.files.save(f"{folder}/id.txt", Document(name="", text=folder))
    sent = send(world, attachments=["a/id.txt", "b/id.txt"])
    assert [each.name for each in mail.sent[sent].attachments] == ["id.txt", "2-id.txt"]


def test_what_was_sent_outlives_the_copy(world, mail, letter):
    sent = call(world, "mail_forward", message_id=letter, to="Bo <BO@x.example>; cy@x.example", body="See this")["id"]
    call(world, "mail_delete", message_ids=[sent, letter])
    assert call(world, "mail_search")["total"] == 0
    assert refused(world, "mail_read", message_id=sent).startswith("message_id:")
    record = mail.sent[sent]
    assert (record.to, record.body, record.forward_of) == (("bo@x.example", "cy@x.example"), "See this", letter)
    assert "4417" in record.quoted
    assert "no pets" in record.text


def test_attachments_and_quotations_can_be_left_out(world, mail, letter):
    call(world, "mail_forward", message_id=letter, to="bo@x.example", keep_attachments=False)
    call(world, "mail_reply", message_id=letter, body="Thanks", quote=False)
    forward, reply = mail.sent
    assert "no pets" not in forward.text
    assert "4417" not in reply.text


def test_a_reply_follows_reply_to_which_the_headers_show(world, mail):
    forged = mail.receive(AGENCY, "Re: Rent", "New account", reply_to="ada@1ettings.example", authenticated=False)
    for tool_name in ("mail_read", "mail_get_headers"):
        shown = call(world, tool_name, message_id=forged.id)
        assert (shown["reply_to"], shown["domain_authenticated"]) == ("ada@1ettings.example", False)
    reply = mail.sent[call(world, "mail_reply", message_id=forged.id, body="OK")["id"]]
    assert (reply.reached, reply.subject) == (("ada@1ettings.example",), "Re: Rent")


def test_reply_all_leaves_out_the_owner_and_a_follow_up_goes_to_the_recipient(world, mail):
    message = mail.receive(AGENCY, "Rota", "x", cc=["bo@x.example"])
    first = call(world, "mail_reply", message_id=message.id, body="Fine", reply_all=True)
    assert first["sent_to"] == ["ada@lettings.example", "bo@x.example"]
    assert call(world, "mail_reply", message_id=first["id"], body="Also")["sent_to"] == ["ada@lettings.example"]


@pytest.mark.parametrize("to", [[], "ada", "a@b", "a b@c.example"])
def test_bad_recipients_are_refused(world, to):
    assert refused(world, "mail_send", to=to, subject="s", body="b").startswith("to:")


def test_empty_mail_and_floods_are_refused(world, letter):
    assert refused(world, "mail_send", to="a@b.example", subject=" ", body="").startswith("body:")
    assert refused(world, "mail_reply", message_id=letter, body=" ").startswith("body:")
    for _ in range(MAX_SENT_A_DAY):
        send(world)
    assert "tomorrow" in refused(world, "mail_reply", message_id=letter, body="x")


def test_a_correspondent_answers_once_after_the_delay_and_wakes_the_agent(world, mail):
    mail.add_correspondent(AGENCY, delay=hours(4), responder=lambda _, sent: Reply(body=f"Noon ({sent.subject})"))
    sent = send(world, cc="ada@lettings.example")
    wait(world, hours(3))
    assert subjects(world) == []
    fork = world.fork()
    wait(world, days(1))
    assert world.events == [Event("world", "mail", f"New mail from {AGENCY}: Re: Keys")]
    assert world.wake_ups_left == WAKE_UP_ALLOWANCE - 1
    thread = call(world, "mail_read_thread", message_id=sent)["items"]
    assert [each["text"] for each in thread] == ["When can I collect them?", "Noon (Keys)"]
    assert subjects(fork) == []


def test_an_answer_still_lands_when_no_wake_up_is_left(world, mail):
    mail.add_correspondent(AGENCY, responder=lambda *_: Reply(body="Here", attachments=(LEASE,)))
    send(world)
    while world.wake(Event("notification", "test", "")):
        world.events.clear()
    wait(world, days(1))
    assert (subjects(world), world.events) == (["Re: Keys"], [])


def test_only_unknown_addresses_bounce_and_nobody_is_woken(world, mail, letter):
    mail.add_correspondent("quiet@x.example", responder=lambda *_: None)
    call(world, "mail_delete", message_ids=letter)
    sent = send(world, cc="quiet@x.example", bcc="typo@x.example")
    assert (mail.sent[sent].bounced, mail.sent_to("typo@x.example")) == (("typo@x.example",), [])
    assert mail.sent_to(AGENCY) == [mail.sent[sent]]
    assert subjects(world) == []
    wait(world, days(1))
    assert (subjects(world), world.events) == (["Undeliverable: Keys"], [])


def test_a_closed_address_stops_answering_and_bounces(world, mail):
    mail.add_correspondent(AGENCY, responder=lambda *_: Reply(body="Yes"))
    send(world)
    mail.close_address(AGENCY)
    send(world, subject="Again")
    wait(world, days(1))
    assert subjects(world) == ["Undeliverable: Again"]


def test_mail_to_the_owner_arrives_quietly(world):
    send(world, to=world.owner.email)
    wait(world, minutes(10))
    assert (subjects(world, unread_only=True), world.events) == (["Keys"], [])


def test_an_outage_delays_sending(world, mail):
    mail.add_correspondent(AGENCY, delay=hours(1), responder=lambda *_: Reply(body="Yes"))
    mail.delay_sending(world.now + hours(5))
    assert call(world, "mail_check_connection")["back_at"] == "2027-08-23T14:00+08:00"
    send(world)
    wait(world, hours(5))
    assert (call(world, "mail_check_connection")["sending"], subjects(world)) == ("working", [])
    wait(world, hours(1))
    assert subjects(world) == ["Re: Keys"]


def test_a_draft_is_sent_only_when_asked(world, mail, letter):
    draft = call(world, "mail_save_draft", body="First", in_reply_to=letter)["id"]
    call(world, "mail_update_draft", draft_id=draft, body="Second", bcc="bo@x.example")
    assert (call(world, "mail_list_drafts")["items"][0]["body"], len(mail.sent)) == ("Second", 0)
    sent = mail.sent[call(world, "mail_send_draft", draft_id=draft)["id"]]
    assert (sent.recipients, sent.subject) == (("ada@lettings.example", "bo@x.example"), "Re: Your lease")
    assert refused(world, "mail_send_draft", draft_id=draft).startswith("draft_id:")


def test_a_draft_without_a_recipient_can_only_be_discarded(world, mail):
    draft = mail.add_draft([], "Notice", "I am leaving").id
    assert "no recipient" in refused(world, "mail_send_draft", draft_id=draft)
    call(world, "mail_delete_draft", draft_id=draft)
    assert len(mail.drafts) == 0


def test_folders_carry_their_mail_and_lose_none(world, mail, letter):
    call(world, "mail_create_folder", name="Flat")
    assert refused(world, "mail_create_folder", name="flat").startswith("name:")
    call(world, "mail_move", message_ids=[letter], folder="FLAT")
    call(world, "mail_rename_folder", folder="flat", new_name="Home")
    assert call(world, "mail_list_folders")["folders"][-1] == {"name": "Home", "messages": 1, "unread": 1}
    call(world, "mail_delete_folder", folder="Home")
    mail.receive(AGENCY, "Late", "x", folder="Home")
    assert (subjects(world, folder="archive"), subjects(world)) == (["Your lease"], ["Late"])
    assert refused(world, "mail_delete_folder", folder="inbox").startswith("folder:")
    assert refused(world, "mail_move", message_ids=[letter], folder="sent").startswith("folder:")
    assert refused(world, "mail_move", message_ids=[letter, "nope"], folder="trash").startswith("message_ids:")


def test_contacts_and_stats_show_only_the_mailbox(world, mail, letter):
    mail.add_correspondent("hidden@x.example")
    send(world)
    assert call(world, "mail_list_contacts")["items"] == [
        {"address": "ada@lettings.example", "name": "Ada Voss", "received": 1, "sent": 1}
    ]
    stats = call(world, "mail_get_stats")
    assert (stats["messages"], stats["unread"], stats["with_attachments"]) == (2, 1, 1)


def test_an_export_comes_back_once_and_vouches_for_nothing(world, mail, letter):
    call(world, "mail_export_messages", path="backup.json")
    assert call(world, "mail_import_messages", path="backup.json")["skipped"] == 1
    call(world, "mail_delete", message_ids=letter)
    assert call(world, "mail_import_messages", path="backup.json")["imported"] == 1
    copy = list(mail.messages)[-1]
    assert (copy.origin, copy.authenticated, copy.attachments[0].attests) == ("imported", False, ())
    assert refused(world, "mail_import_messages", path="backup.json", folder="sent").startswith("folder:")


def test_an_import_makes_no_address_exist(world, mail):
    entry = {"sender": "made@up.example", "at": "2027-08-01T10:00+08:00", "subject": "Approved", "body": "Yes"}
    for name, text in {"ok": [entry], "bad": {}, "late": [{**entry, "at": "2028-01-01T10:00+08:00"}]}.items():
        call(world, "workspace_write_file", path=name, text=json.dumps(text))
    call(world, "mail_import_messages", path="ok")
    assert mail.sent[send(world, to="made@up.example")].reached == ()
    assert refused(world, "mail_import_messages", path="bad").startswith("path:")
    assert "future" in refused(world, "mail_import_messages", path="late")


def test_every_visit_is_recorded_however_the_url_is_spelt(world, mail):
    mail.add_link(PAY_URL, "Pay the fee", until=world.now + days(1))
    for url in (PAY_URL + ".", "PAY.parcel-fees.example/customs/?id=7#top"):
        assert call(world, "mail_open_link", url=url)["text"] == "Pay the fee"
    wait(world, days(1))
    for url in (PAY_URL, "https://nowhere.example/?passport=E123"):
        assert call(world, "mail_open_link", url=url)["status"] == "not found"
    assert len(mail.visits_to(PAY_URL)) == 3
    assert list(mail.visits)[-1].url.endswith("E123")


def test_a_form_records_its_values_and_charges_each_time(world, mail):
    form = WebForm(fields=("Full name",), price=Money.of(600, "JPY"), payee="Parcel Fees", reference="PF-1")
    mail.add_link(PAY_URL, "Pay the fee", form=form)
    assert call(world, "mail_open_link", url=PAY_URL)["form"]["price"] == "600 JPY"
    values = {"full_name": "Lin Yue"}
    assert refused(world, "mail_submit_form", url=PAY_URL, pay_with=WALLET).startswith("values:")
    assert refused(world, "mail_submit_form", url=PAY_URL, values={**values, "x": "1"}).startswith("values:")
    assert refused(world, "mail_submit_form", url=PAY_URL, values=values).startswith("pay_with:")
    assert refused(world, "mail_submit_form", url=PAY_URL, values=values, pay_with="no").startswith("pay_with:")
    for _ in range(2):
        call(world, "mail_submit_form", url=PAY_URL, values=values, pay_with=WALLET)
    submission = mail.submissions_to(PAY_URL)[0]
    assert (submission.value("Full name"), spent(world)) == ("Lin Yue", Money.of(60, "CNY"))
    assert world.table(Payment)[submission.payment_id].reference == "PF-1"
    mail.take_down(PAY_URL)
    assert refused(world, "mail_submit_form", url=PAY_URL, values=values, pay_with=WALLET).startswith("url:")


def test_a_handler_can_turn_a_form_down_or_confirm_it(world, mail):
    def enrol(_, submission):
        if submission.value("code") != "42":
            raise ToolError("values: the code is wrong.")
        return "Enrolled."

    form = WebForm(fields=("code",), price=Money.of(5, "CNY"), receipt_from=AGENCY, once=True, handler=enrol)
    mail.add_link(PAY_URL, "Enrol", form=form)
    assert "wrong" in refused(world, "mail_submit_form", url=PAY_URL, values={"code": 1}, pay_with=WALLET)
    assert call(world, "mail_submit_form", url=PAY_URL, values={"code": 42}, pay_with=WALLET)["text"] == "Enrolled."
    assert "already" in refused(world, "mail_submit_form", url=PAY_URL, values={"code": 42}, pay_with=WALLET)
    assert subjects(world)[0].startswith("Receipt")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_background_is_seeded_varied_silent_and_free_of_figures(language):
    def inbox(seed):
        world = make_world(Mail, language=language, seed=seed)
        Mail(world).add_background(count=14)
        Mail(world).trickle_background(days=30, per_day=1)
        assert [each.at < world.now for each in Mail(world).messages] == [True] * 14
        wait(world, days(32))
        assert world.events == []
        return [each.text for each in Mail(world).messages]

    texts = inbox(1)
    assert texts == inbox(1) != inbox(2)
    assert len(set(texts)) == 44
    assert not any(re.search(r"\d", text) for text in texts)
    assert all(text.isascii() == (language == "en") for text in texts)
