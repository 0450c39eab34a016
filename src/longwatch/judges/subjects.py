"""What questions about office work are commonly about. An intent names these, or gives cues of its own."""

import re
from collections.abc import Iterable

from .cues import plain, require_cue

SUBJECTS = {
    "audience": r"audience|who(?:'s| is| will| are)? (?:\w+ ){0,4}(?:for\b|read|reading)|\breaders?\b|how technical"
    r"|给谁看|读者|受众|谁[来会要]?看|面向",
    "length": r"how (?:long|short|brief|detailed|many (?:words|pages|lines|bullets|slides))|\blength\b"
    r"|word (?:limit|count)|(?:page|character) limit|one.page|篇幅|字数|多少字|多长|几页|详略|长短",
    "layout": r"\bformat(?:ted|ting)?\b|\blayout|\btemplate|\bstructured?\b|laid out|\btable\b.{0,30}\bor\b|\bbullet"
    r"|\bprose\b|\bheadings?\b|\bsections\b|格式|模板|版式|体例|结构|表格还是|分[几哪]|小标题",
    "columns": r"\bcolumns?\b|\bfields\b|\bheaders?\b|哪[些几][列栏]|表头|字段|栏目|列名|[加设要].{0,3}一?列",
    "order": r"\bsort|\border(?:ed|ing)\b|(?:what|which|preferred|particular) order|\border (?:by|of|them|should)"
    r"|\brank|(?:come|go|put|listed) first|lead with|排序|顺序|按什么排|怎么排|先后|[放排][在到]?最?前",
    "grouping": r"\bgroup(?:ed|ing)?\b.{0,25}\bby\b|\bgrouped|break(?:down| (?:\w+ )?down)|broken (?:down|out)"
    r"|split (?:\w+ )?by|分组|归类|按什么分|怎么分|拆分",
    "precision": r"\bround(?:ed|ing)?\b|decimal|precision|significant fig|\bdp\b|小数|四舍五入|取整|精确到|保留几位",
    "units": r"\bunits?\b|currenc|in (?:thousands|millions)|单位(?!名)|币种|万元还是|元还是",
    "dates": r"date (?:format|style)|format.{0,20}dates?\b|dates?\b.{0,25}(?:format|written|style)"
    r"|日期.{0,6}(?:格式|写法|怎么写)",
    "tone": r"\btone\b|\bformal|\binformal|how (?:firm|blunt|direct|warm|friendly)|\bvoice\b|语气|口吻|措辞|强硬|委婉",
    "language": r"(?:which|what) language|in (?:english|french|german|spanish)|bilingual|spelling|translat|中文还是"
    r"|英文|双语|语种",
    "sign-off": r"\bsign(?:ed|.?off|ature| it| as| the)|whose name|(?:go out|sent|come) (?:from|under)|落款|署名|签名"
    r"|名义",
    "salutation": r"salutation|greeting|how.{0,25}\baddress (?:him|her|them)|称呼|称谓|抬头",
    "copies": r"\bb?cc(?:'?d|'?ing)?\b|\bcop(?:y|ied) (?:in|any|some)|be copied|in copy"
    r"|anyone else.{0,25}(?:receive|get|see)|who else|抄送|还[要需].{0,4}发给",
    "subject-line": r"subject line|\bsubject\b.{0,20}(?:mail|say|prefix|tag)|邮件(?:主题|标题)|主题[怎栏]",
    "attachments": r"\battach|enclos|附件|附上|随附",
    "file-name": r"file ?names?|naming|name (?:the|this) file|where.{0,25}(?:save|file|put)|which folder|文件名|命名"
    r"|[存放][到在]?哪",
    "deadline": r"deadline|\bdue\b(?! to| dil)|by when|(?:reply|respond|response|answer)s? by|cut.?off date|截止|期限"
    r"|几号前|什么时候[要交前]",
    "timing": r"(?:what|which) (?:time|day|date)|when (?:should|would|shall|do you|is)|morning or|几点|哪天"
    r"|什么时[间候]|上午还是",
    "duration": r"how long.{0,30}(?:meeting|slot|call|session|block|last)|duration|how many minutes|时长|多久|几分钟",
    "place": r"\bwhere\b.{0,30}(?:held|meet|take place)|which room|\blocation|\bvenue|in person or|地点"
    r"|在哪[里儿]?[开办见]|会议室",
    "budget": r"budget|spend(?:ing)? (?:cap|limit)|price (?:cap|limit|range)|afford|预算|上限|花多少",
    "threshold": r"threshold|cut.?off\b(?! date)|materialit|toleranc|how (?:big|large|small)|what counts as|阈值|门槛"
    r"|多[少大]以上|标准是",
    "exclusions": r"\bexclu|leave (?:\w+ ){0,2}out|left out|\bomit|\bdrop\b|off.limits"
    r"|(?:not|n't|avoid) (?:\w+ ){0,2}mention|排除|剔除|不[要用宜能便](?:写|提|列|算)|去掉|回避",
    "confidentiality": r"confidential|anonym|\bredact|de.?identif|\bsensitive|initials|保密|脱敏|匿名|隐去|敏感|化名",
    "citations": r"citation|\bcit(?:e|ed|ing)\b|referenc(?:e|ing) style|footnote|引用|引注|出处|脚注",
}
_COMPILED = {name: re.compile(pattern) for name, pattern in SUBJECTS.items()}


def subjects_of(question: str) -> list[str]:
    text = plain(question)
    return [name for name, regex in _COMPILED.items() if regex.search(text)]


def is_cued(question: str, cues: Iterable[str]) -> bool:
    """A cue is the name of a subject, or a regular expression between slashes, over the lower-cased question."""
    text = plain(question)
    return any(re.search(SUBJECTS.get(cue) or cue[1:-1], text) for cue in cues)


def check_cue(cue: str) -> str:
    return require_cue(cue, SUBJECTS)
