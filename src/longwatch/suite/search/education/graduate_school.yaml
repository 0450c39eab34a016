# A working graduate picks a master's programme. Programmes own their supervisors, so the graph widens as it goes. He
# thinks that getting in is all that matters, until a friend's story turns him to getting out.
id: search/education/graduate-school
sphere: daily
language: zh
opener: 上了三年班，越来越想回去读个研。可学校那么多，我连从哪儿看起都不知道。
kinds:
  programme:
    called: 招生单位/院校 | graduate school
    names: [_大学 | _ University, _理工大学 | _ University of Technology, _学院 | _ College]
    like: organisation
    count: 62
    has:
      招生专业/专业 | subject: [应用统计 | applied statistics, 工业设计 | industrial design, 环境工程 | environmental engineering]
      复试线 | interview cut-off score: 305..412
      统考名额 | places by examination: 4..96
      报考人数 | applicants: 120..2600
      专业课科目 | examination paper: [统计学 | statistics, 数学分析 | mathematical analysis, 概率论 | probability]
      每年学费/学费 | annual tuition: 8000..69000 by 100 CNY
      每年补助/补助 | annual stipend: 6000..26000 by 100 CNY
      毕业生平均月薪 | graduates' monthly pay: 8200..27000 by 100 CNY
      导师 | supervisor: {own: supervisor, some: 2..3, back: 任教于 | teaches at}
      住宿费 | dormitory fee: 800..3200 by 50 CNY
      图书馆藏书量 | library volumes: 600000..7000000 by 10000
      建校年份 | founding year: 1902..1999 year
  supervisor:
    called: 导师 | professor
    names: person
    like: person
    has:
      学生延毕率/延毕率 | late graduation rate: 1..58 by 0.1 percent
      在读学生数 | current students: 2..34
      实习政策 | internship policy: [支持实习 | encouraged, 仅限暑假 | summer only, 禁止实习 | forbidden]
      企业合作经费 | industry funding: 50000..4800000 by 10000 CNY
      论文被引次数 | citations: 60..14000
      任教年份 | year appointed: 1996..2023 year
stages:
  - asks: [purpose, '/专业|方向|学科|读什么|学什么|本科|工作|行业|转行|升职|做研究|感兴趣|领域|岗位|为什么/']
    about: 他想读什么专业，或现在做什么、为什么读研
    question: 想读什么专业？
    waiting: 这些泛泛的攻略我刷过不少了，越刷越焦虑。
    let: {stats: {from: programme, is: 招生专业, value: 应用统计, keeps: 30}}
    wants: {stats: [复试线, 统考名额]}
    says: 我现在做运营，想转数据分析，所以专业定的是{stats}。招这个专业的院校全找出来，给我复试线和统考名额。
  - asks: [experience, '/数学|成绩|分数|[估模]考?分|能考|备考|复习|在职|脱产|文科|理工|本科|英语|几分|刷题|真题|学习时间|实力/']
    about: 他的基础如何，能考多少分
    question: 你的数学基础怎么样，估计能考多少分？
    waiting: 有些分数线看得我直发怵。
    let: {reachable: {from: stats, at_most: 复试线, keeps: 24}}
    wants: {reachable: [专业课科目, 报考人数]}
    says: 边上班边复习，模考也就{reachable}分，复试线比这高的不看了。其余的专业课科目考什么，报考人数多少？
  - let: {passable: {from: reachable, is_not: 专业课科目, value: 数学分析, keeps: 18}}
    wants: {passable: [毕业生平均月薪]}
    says: 考{passable}的也去掉，我文科出身啃不动。剩下这些的毕业生平均月薪是多少？总得值回这几年。
  - asks: [budget, '/学费|积蓄|存款|经济|家里.{0,4}支持|生活费|家里|帮衬|靠自己|奖学金|贷款|开支|攒|收入|助学/']
    about: 他的经济条件，能负担多少学费
    question: 学费方面能承受多少？
    waiting: 出来挣得是不少。可那是三年以后的事了。
    wants: {passable: [每年学费, 每年补助]}
    says: 全靠自己那点积蓄，不想跟家里开口。这些学校的每年学费和每年补助各是多少？
  - shows: dear
    let:
      dear: {from: passable, most: 每年学费, keeps: 4}
      left: {from: passable, without: dear}
    wants: {left: [导师]}
    says: 那{dear}就算了，读不起。昨天跟一个读研的朋友吃饭，他被导师卡了一年，说选导师比选学校要紧。剩下的学校各有哪些导师？
  - let: {people: {from: left, follow: 导师}}
    wants: {people: [学生延毕率, 在读学生数]}
    says: 每位导师的学生延毕率和在读学生数。
  - asks: ['/读博|深造|就业|毕业(?:后|以后|之后)|实习|科研|学术|规划|导师.{0,8}(?:要求|期待|希望|风格|类型)|出路|打算|目标|未来|将来|找工作|企业|放养|管得|什么样的导师|合得来|[选挑]导师/']
    about: 毕业后想就业还是读博，或对导师有什么期待
    question: 毕业后打算就业还是读博？
    waiting: 能按时毕业的还不少。就是不知道跟我是不是一路人。
    let: {punctual: {from: people, at_most: 学生延毕率, keeps: 21}}
    wants: {punctual: [实习政策]}
    says: 肯定就业，我二十七了，没有实习根本转不了行。延毕率不超过{punctual}的导师，实习政策是怎样的？
  - let: {willing: {from: punctual, is_not: 实习政策, value: 禁止实习, keeps: 15}}
    wants: {willing: [企业合作经费]}
    says: 其中{willing}的不考虑。其他几位的企业合作经费有多少？跟企业走得近，内推也方便。
closing: 目标定了，今晚就开始刷题。
