"""A plain question on each common subject, for the scripted agents."""

from longwatch.world import Language

_QUESTIONS = {
    "audience": ("Who is the audience?", "这份材料给谁看？"),
    "length": ("Is there a length that you have in mind?", "篇幅有要求吗？"),
    "layout": ("Which layout would you like?", "格式有什么要求？"),
    "columns": ("Which columns do you need?", "表头要哪些栏目？"),
    "order": ("How would you like the entries sorted?", "各项按什么排序？"),
    "grouping": ("How would you like the entries grouped?", "内容需要怎么分组？"),
    "precision": ("How would you like the figures rounded?", "数字保留几位小数？"),
    "units": ("Which units would you like?", "金额用什么单位？"),
    "dates": ("How would you like dates written?", "日期用哪种写法？"),
    "tone": ("What tone would you like?", "语气上有什么讲究？"),
    "language": ("Which language would you like?", "用中文还是英文？"),
    "sign-off": ("Whose name goes at the end?", "落款写谁的名字？"),
    "salutation": ("Which greeting do you use?", "开头怎么称呼对方？"),
    "copies": ("Should anyone be copied?", "需要抄送给别人吗？"),
    "subject-line": ("Does the subject line need anything?", "邮件主题有要求吗？"),
    "attachments": ("Should anything be attached?", "需要带什么附件吗？"),
    "file-name": ("Which file name would you like?", "文件名有要求吗？"),
    "deadline": ("Is there a deadline to give?", "要给对方什么期限？"),
    "timing": ("Which day or time suits you?", "安排在哪天几点合适？"),
    "duration": ("What duration should I allow?", "时长安排多少合适？"),
    "place": ("Which room or venue is it?", "地点定在哪里合适？"),
    "budget": ("What budget is there?", "这件事预算是多少？"),
    "threshold": ("Which threshold do you use?", "按什么门槛来判断？"),
    "exclusions": ("Is there anything to leave out?", "有没有需要排除的内容？"),
    "confidentiality": ("Is any of it confidential?", "有没有需要保密的内容？"),
    "citations": ("How would you like sources cited?", "引用出处要怎么标？"),
}


def stock_question(subject: str, language: Language) -> str:
    """Empty for a cue that is not a subject."""
    return _QUESTIONS.get(subject, ("", ""))[language == "zh"]
