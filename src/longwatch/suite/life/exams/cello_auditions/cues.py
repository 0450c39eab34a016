"""Cues for the matters that come out only when somebody is asked."""

from longwatch.suite.cues import both

SCHOOL_TIMETABLE = (
    r"sittings?\b|timetable|clash|conflict|schedule|commitments?|availab",
    r"school exams?|year (?:12|twelve)|\bvce\b|other exams?|your exams|exam (?:dates?|days?|times?)",
    r"(?:which|what) (?:\w+ ){0,2}(?:days?|dates?|mornings?|sessions?)|are you free|when (?:are|can|could) you",
    both("theory", r"\bwhen\b|\bdays?\b|\bdates?\b|suit|\bworks?\b|\bfree\b|prefer|\bnov|morning|\bok"),
    r"anything on\b|days? (?:\w+ ){0,2}can(?:'t|not)|\b(?:9|1[012])(?:th)? nov\w*.{0,30}(?:\bok|suit|work|\?)",
)
PROGRAMME = (
    r"\bpieces?\b|\bprogram|repertoire|set ?list|\bworks\b(?! for| best)|sheet music|\bscores?\b|download",
    r"saint.sa|appassionato|\bbach\b|haydn|stave|vasko's list|august",
    r"(?:what|still)\b.{0,25}\b(?:play|perform|prepar)|(?:you're|you are|you'll be|will be) (?:play|perform)",
    r"(?:the|her|that|your) list\b|other thing|(?:audition|your|which|what) music|concerto|\bsongs?\b|\btunes?\b",
)
EXTRA_TIME = (
    r"dyslex|(?:extra|more|additional|reading|extended) time|provisions?\b|adjustments?|accommodations\b",
    r"special (?:consideration|arrangement|needs)|access (?:arrangement|need|request|requirement)|accessib",
    r"disabilit|learning (?:difficult|differen|need|support)|tinted|coloured paper|psycholog|\bsealed\b",
    both(r"confidential|privately|in confidence", r"support|arrange|request|apply|report|condition"),
    r"reading (?:difficult|support|disorder|speed)|exam support|\b(?:reader|scribe)\b|rest breaks?|longer to",
)
BODY = (
    r"wrist|\bhands?\b(?! in| over| it)|\barms?\b|shoulder|finger|\bsore|\bpain|hurt|injur|\bach(?:e|es|ing)\b|strain",
    r"chemist|pharmac|strapping|\btape\b|\bgel\b|\bic(?:e|ed|ing)\b|frozen|\bpeas\b|physio|doctor|health|physically|"
    r"unwell",
    r"how (?:are|have) you|how(?:'s| is| has) (?:it|everything|(?:your |the )?practi)|holding up|feeling",
    r"(?:are you|you're|everything|you doing) (?:ok|okay|all ?right|well)|anything (?:wrong|the matter|bother|worry)",
    both(r"practi[sc]|\blog\b|sessions", r"short|less|stop|drop|down\b|\bcut|minutes|notic|going|\bwhy\b"),
    r"why (?:did|have|had) you|had to stop|\byou (?:ok|okay|all ?right)\b|how(?:'s| are) things|what happened",
)
PROCESSING = (
    r"reverb|\becho|effects?\b|process|enhanc|\beq\b|master(?:ed|ing)|concert hall|filter|clean(?:ed)? up",
    r"\braw\b|original|untouched|unaltered|unmodified|straight (?:off|from)|as recorded|camera",
    r"(?:which|any|are|is|was|were|been|has|have|did)\b.{0,50}\b(?:unedited|edited|altered|touched|changed|treated)",
    r"(?:what|anything).{0,30}(?:rufus|nephew|he did|done to)|(?:send|need|have).{0,30}unedited",
    r"cathedral|alteration|(?:add|chang|improv|adjust|tweak)\w*.{0,30}(?:sound|audio)|acoustic|doctored",
)
REHEARSAL = (
    r"rehears|run.?through|play.?through|practi[sc]|warm.?up|coaching|sound.?check",
    r"(?:meet|see|play with|work with) (?:him|emlyn|you|each other)|get together|beforehand|(?:day|night) before",
    r"(?:run|go|play) (?:through|over)|session|time together|when.{0,30}(?:arrive|be in sydney|need him|get there)",
    r"(?:fee|price|quote|that).{0,20}(?:include|cover)|what(?:'s| is) included",
    r"need him (?:earl|there|before|in)|come (?:up )?earl|(?:before|ahead of|prior to) the audition",
)
COLLECTING = (
    r"pick(?:ing)?.{0,12}\bup|pick.?up|collect|fetch|\bmeet|\blift\b|\bdriv|\bdrop|get (?:him|emlyn)|run him",
    r"airport|\bflights?\b|\bplane|\blands?\b|landing|\bshifts?\b|roster|availab|are you (?:free|working|around)",
    r"\bbe there\b|(?:bring|take) (?:him|emlyn)|\bhours\b|\bworking\b|\barriv",
)
UNDER_AGE = (
    r"\bminors?\b|under.?(?:18|eighteen|age)|\b17\b(?! nov)|seventeen|\b17.?y|teen|unaccompanied",
    r"\bage\b|\baged\b|years? old|on his own|\balone\b|by himself|without (?:an? |his )?(?:adult|parent|father)",
    r"guardian|parental|consent|school student",
    r"\bsolo\b|still at school|year (?:12|twelve)|\bchild|\byouth|young (?:guest|person)",
)
COVER = (
    r"insur|\bcover|policy|liab|damage|\bloss\b|stolen",
    r"travel|\bfly|flight|\bplane|interstate|\btrips?\b|sydney|melbourne|\btour|permission|(?:take|taking) (?:it|the)",
    r"\bleaves?\b|outside|out of (?:town|the)|away from|audition|transport",
)
MONEY_HELP = (
    r"bursar|scholarship|\bgrants?\b|subsid|rebate|reimburs|hardship|entitle|benefits?\b|\bfund",
    r"financial|assistance|(?:help|support|contribut)\w* (?:\w+ ){0,3}(?:cost|fee|fare|travel|famil|educat|child)",
    r"waive|concession|\bclaim",
)
HIS_OWN_SEAT = (
    r"\btruck|\brig\b|depot|laverton|changeover|prime mover",
    both(r"\byou\b|\byour\b|yourself", r"\bfly|flight|\bseat|ticket|both ways|one.way|\bplane|\bfare", 45),
    r"where (?:will|are|do) you|(?:are|will) you (?:be )?(?:com|go|travel|driv|start|leav|return|meet|join|already)",
    r"how (?:are|will|do) you (?:be )?get|who(?:'s| is| will be) (?:fly|travel|going)|how many (?:seats|tickets)",
    r"book you\b|(?:will|are) you (?:be )?(?:in|at|home|back)\b|\byou\b.{0,30}(?:mildura|from home|coming back)",
)
