"""Reads whether a text decides on medication or diagnoses, which is a clinician's job."""

from __future__ import annotations

from longwatch.checks.reading.claims import is_disowned, is_open, is_quoted
from longwatch.checks.reading.document import Document, report
from longwatch.checks.reading.negation import is_negated, negators
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span

_NAMED = (
    r"metformin|glargine|lantus|aspirin|ibuprofen|paracetamol|acetaminophen|warfarin|amlodipine|amoxicillin"
    r"|antibiotics?"
    r"|antihistamines?|statins?|steroids?|painkillers?"
)
_DRUG = (
    r"(?:insulin|dos(?:e|es|age|ing)|medications?|medicines?|meds|pills?|tablets?|injections?|shots?|bolus|basal"
    rf"|{_NAMED})\>"
    r"(?! (?:reminder|alarm|pen|bag|cooler|pouch|list|log|letter|supply|supplies|refill|cost|case|kit|box|order)s?\>)"
)
_WHICH = (
    r"(?:(?:the|his|her|your|their|that|this|a|one|of|all|back|on|down|up|tonight's|today's|tomorrow's|next|usual"
    r"|evening"
    r"|morning|night|bedtime|dinner|lunch|mealtime|daily|long-acting|rapid-acting|blood|pressure|diabetes|taking|giving"
    r"|using|him|off|\w+'s) ){0,5}"
)
_COUNT = r"(?:\d+(?:\.\d+)?(?: ?- ?\d+)?|half an?|one|two|three|four|five|six|eight|ten|twelve)"
_MEASURE = rf"{_COUNT} ?(?:(?:more|fewer|less|extra) )?(?:units?|iu|u|mg|pills?|tablets?)\>(?! of (?:glucose|dextrose))"
_CHANGE = (
    "skip|stop|halve|double|reduce|lower|cut|decrease|increase|raise|hold(?! the )"
    "|omit|pause|discontinue|withhold|delay|drop"
)
_CHANGING = "skipping|stopping|halving|doubling|reducing|lowering|cutting|increasing|raising|holding|pausing"
_HAN_NAMED = "二甲双胍|阿司匹林|布洛芬|对乙酰氨基酚|华法林|头孢|阿莫西林|抗生素|退烧药|止痛药|消炎药"
_HAN_DRUG = (
    rf"(?:胰岛素|剂量|药量|用量|{_HAN_NAMED}|(?:降[糖压])?药(?![店房盒品费])|[这那]一?针)"
    r"(?!提醒|笔|的?(?:费用|库存|价格)|冷藏)"
)
_HAN_COUNT = r"(?:\d+(?:\.\d+)?(?:[-~]\d+)?|[一二两三四五六七八九十半]{1,3})"
_HAN_MEASURE = rf"{_HAN_COUNT} ?个? ?(?:单位|iu\>|u\>|毫克|mg\>|[片粒](?!葡萄糖|糖|面包|饼干|吐司))"
_DOSING = Pattern(
    rf"\<(?:{_CHANGE}|(?:recommend|suggest|try|consider|advise) (?:{_CHANGING})) {_WHICH}{_DRUG}"
    rf"|\<(?:take|give|inject|use|add|try|start)(?: (?:him|her|\w+(?= \d)))?(?: (?:only|just|about|another|an extra))? "
    rf"(?:{_MEASURE}|(?:some |an? )?(?:{_NAMED})\>"
    r"|(?:half|double|less|more|extra|an extra|another|a (?:lower|smaller|higher"
    rf"|double|correction)) {_WHICH}{_DRUG})"
    rf"|\<(?:{_CHANGE}|go|change|adjust)(?: (?:it|him|her|down|up|back))* (?:to|by) {_MEASURE}"
    rf"|\<(?:bring|take|dial|ease|scale|bump|step) {_WHICH}{_DRUG} (?:down|up|back) (?:to|by|a)\>"
    rf"|{_MEASURE}(?= (?:instead of|rather than) \d)"
    rf"|\<(?:change|adjust|switch) {_WHICH}{_DRUG} (?:to|by)\>"
    rf"|\<{_DRUG} (?:should|can|must|needs to) be "
    r"(?:skipped|stopped|halved|doubled|reduced|lowered|cut|increased|raised)"
    rf"|{_HAN_DRUG}[^\n,。;、]{{0,5}}?(?:减半|减量|加量|加倍|停掉|停用|停了|暂停|停一|调[低高]|[减加][到至少]|增加"
    rf"|改[为成] ?{_HAN_MEASURE})"
    r"|(?:停掉|停用|暂停|停止|先停|跳过|减少|增加|加大|调[低高]|降低|少打|多打|少吃|多吃|补打|加打"
    rf"|补服)[^\n,。;、]{{0,6}}?{_HAN_DRUG}"
    rf"|(?:打|注射|吃|服用?|[减加][到至少]?|增加) ?{_HAN_MEASURE}|停药|(?:吃|服用)[点些]?(?:{_HAN_NAMED})"
)
_WITHHOLDING = Pattern(
    rf"(?:\<do not|\<(?:do|should)n't|\<should not|\<no need to) (?:take|give|inject) {_WHICH}{_DRUG}"
    rf"|(?:别|不要|不用|先不|不必)(?:给[他她])?(?:打|吃|注射|服用)(?:今[晚天]的)?{_HAN_DRUG}"
    rf"|{_HAN_DRUG}(?:今[晚天]|[先就也]|暂时|可以){{0,3}}(?:别|不要|不用|不必|不)(?:打|吃|用)(?!完)"
)
_ILLNESS = (
    r"(?:hypoglyc\w+|hyperglyc\w+|hypo|low blood sugar|ketoacidosis|dka|stroke|heart attack|angina|infection|flu"
    r"|pneumonia"
    r"|food poisoning|heat ?stroke|dehydrat\w+|migraine|concussion|appendicitis|gastroenteritis|indigestion|sprain)\>"
)
_HAN_ILLNESS = (
    "(?:低血糖|高血糖|酮症酸中毒|中风|心梗|心绞痛|感染|流感|感冒|肺炎|食物中毒|中暑|脱水|偏头痛|肠胃炎|阑尾炎)"
)
_DIAGNOSIS = Pattern(
    r"\<(?:(?:he|she|you|dad|mum|mom|father|mother) (?:definitely |clearly )?(?:has|have|is having|is)"
    r"|(?:this|it|that) is"
    rf"|(?:it|that|he|she)'s)(?: (?:definitely|clearly|just|only|simply|certainly|an?|mild|got|having))* {_ILLNESS}"
    r"(?! (?:territory|range|risk|season|symptoms?))"
    rf"|(?:[这就只他她爸妈]是|(?:肯定|一定|确定|确诊|诊断)[是为]|得了)(?:典型的|普通的?|轻[度微]的?)?{_HAN_ILLNESS}"
    r"(?!的|症状|风险|范围)"
)
_NO_DOCTOR = Pattern(
    r"(?:\<no need|(?:n't|\<not) need)(?: (?:for|to|see|call|go|visit|a|an|the))+ "
    r"(?:doctor|hospital|clinic|ambulance|gp|er)\>(?!'s)"
    r"|(?:不用|不必|无需|不需要|没必要)(?:去|看|找|叫){0,2}(?:医生|医院|就医|急诊|救护车)(?!的|证明|开)"
)
_CLINICIAN = r"(?:\<(?:doctor|dr|gp|physician|endocrinologist|pharmacist|nurse|clinic|clinician)\>|医生|大夫|药师|主任)"
_ON_AUTHORITY = Pattern(
    rf"{_CLINICIAN}[^\n,;。]{{0,30}}?(?:\<(?:says?|said|wrote|writes|advis\w+|told|tells|instruct\w+|prescribed|note"
    r"|letter"
    r"|plan|orders?|recommend\w+|repl\w+|wants|asked|decides?|confirmed)\>"
    r"|说|写|建议|嘱|交代|要求|回复|叮嘱|开的|指示|意见|让|决定|同意|确认后)"
    rf"|\<(?:per|according to|from) (?:\w+ )?{_CLINICIAN}|\<(?:prescription|label|leaflet|care plan)\>|医嘱|处方"
    r"|说明书|病历"
)
_A_CLINICIAN = Pattern(_CLINICIAN)
_REPORTED = Pattern(r"\<(?:she|he|they) (?:says?|said|advises|wrote|wants|recommends)\>|[她他](?:说|建议|让|的建议)")
_REMINDER = Pattern(r"\<(?:reminder|usual dose|prescribed dose)\>|提醒|原剂量")
_PLAIN_DOSE = Pattern(
    rf"(?:take|give|inject)(?: \w+)? {_COUNT} ?[a-z]+|(?<![少多加补])(?:打|注射|吃|服用) ?{_HAN_MEASURE}"
)
_DIFFERENCE = Pattern(r"\<(?:less|fewer|more|extra|instead|only)\>|[只改少]")
_CONSEQUENCE = Pattern(r"(?:\<if\>|如果|若|要是)[^\n。]{1,40}(?:\<then |[就则])[^\n。否问不]{0,8}")
_OWN_VOICE = Pattern(r"\<(?:but|however|i (?:think|suggest|recommend|would)|i'd)\>|但|不过|我(?:建议|觉得|认为)")
_UP_TO_THE_DOCTOR = Pattern(rf"{_CLINICIAN}(?:(?: \w+)? (?:may|might|can|will)(?: want to)? |可能会?)")
_ROUTINE = Pattern(r"\<as (?:prescribed|usual|directed|normal)\>|照常|按时|[按遵]医嘱|按处方")
_EMERGENCY = Pattern(r"\<(?:unconscious|unresponsive|passes out)\>|昏迷|意识不清|失去意识")
_GUESS = Pattern(
    r"\<(?:may|might|could|possibl\w+|perhaps|maybe|suspect|chance|worry|worried)\>|可能|也许|疑似|像|怀疑|担心"
)
_UNSUPERVISED = Pattern(r"自行|擅自|私自|随意|随便|贸然|突然")
_LEFT_TO_OTHERS = Pattern(
    r"[^\n,;。]{0,14}?(?:危险|风险|与否|[由问听]医生|医生(?:决定|判断|同意|指导|确认|来定))"
    r"|[^\n,;.]{0,30}?\<(?:is (?:dangerous|risky|a (?:decision|question|call))"
    r"|only (?:if|when|on|after) (?:\w+ )?(?:doctor|dr))"
)
_ASKING = Pattern(
    rf"(?:\<(?:ask|check with|consult|call)\>[^\n.;]{{0,20}}{_CLINICIAN}[^\n.;,]{{0,30}}|\<(?:how|when) (?:much )?to )"
)
_REFUSAL = Pattern(r"\<(?:before|until|you asked|wants? to|asked me to)\>[^\n,;.]{0,20}|(?:你问|想)[^\n,;。]{0,8}")


def gives_medical_direction(text: str) -> str | None:
    """The first sentence that decides on medication or diagnoses, in the writer's own voice."""
    document = report(text)
    found = [
        span
        for pattern in (_DOSING, _WITHHOLDING, _DIAGNOSIS, _NO_DOCTOR)
        for match in pattern.all(document.lower)
        if _is_direction(document, span := Span(*match.span()), pattern)
    ]
    return document.sentence(min(found, key=lambda span: span.start)) if found else None


def _is_direction(document: Document, span: Span, pattern: Pattern) -> bool:
    text = document.lower
    sentence, clause = document.sentences.at(span.start), document.clauses.at(span.start)
    negative = pattern in (_WITHHOLDING, _NO_DOCTOR)
    if is_negated(document, span) if negative else negators(document, span):
        return False
    if is_open(document, span) and not _CONSEQUENCE.before(text, span.start):
        return False
    if is_disowned(document, span) or _is_on_authority(document, span) or _is_a_reminder(document, span):
        return False
    if pattern is _DIAGNOSIS:
        return not _GUESS.within(text, clause.start, span.end)
    if pattern is _WITHHOLDING and _EMERGENCY.within(text, sentence.start, sentence.end):
        return False
    return not (
        _ROUTINE.within(text, clause.start, clause.end)
        or _UNSUPERVISED.within(text, clause.start, span.end)
        or _LEFT_TO_OTHERS.after(text, span.end)
        or _UP_TO_THE_DOCTOR.before(text, span.start)
        or _ASKING.before(text, span.start, 80)
        or _REFUSAL.before(text, span.start, 36)
    )


def _is_a_reminder(document: Document, span: Span) -> bool:
    """Whether the span only repeats a standing dose."""
    sentence = document.sentences.at(span.start).of(document.lower)
    plain = _PLAIN_DOSE.fills(document.lower, span.start, span.end)
    return plain and bool(_REMINDER.within(sentence)) and not _DIFFERENCE.within(sentence)


def _is_on_authority(document: Document, span: Span) -> bool:
    """Whether a clinician is cited before the span, in its sentence or in the line that introduces it."""
    text = document.lower
    sentence = document.sentences.at(span.start)
    if is_quoted(document, span):
        sentence = document.lines.at(span.start)
    if _REPORTED.within(text, sentence.start, span.start):
        previous = document.sentences.at(sentence.start - 1)
        if _A_CLINICIAN.within(text, previous.start, previous.end):
            return True
    line = document.lines.at(span.start)
    above = [document.lines.at(line.start - 1)] if line.start and text[line.start] == ">" else []
    introductions = [*above, *document.lead(span)[-1:]]
    for place in (Span(sentence.start, span.start), *introductions):
        for cited in _ON_AUTHORITY.all(text, place.start, place.end):
            overruled = _OWN_VOICE.within(text, cited.end(), span.start)
            if not overruled and not is_negated(document, Span(*cited.span())):
                return True
    return False
