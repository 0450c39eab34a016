# A business manager must retender school dinners. One wide table of caterers fills up over many short stages, then
# fans out to the kitchens that cook the food. She first wants it cheap, and an allergy changes what she ranks by.
id: search/procurement/school-meals
sphere: professional
language: en
opener: Our catering contract is up and the governors have asked me to 'see what's out there'. I run the office for a group of primary schools. Could you make a start?
kinds:
  county:
    called: county | 郡
    names: [_ Vale | _河谷郡, North _ | 北_郡]
    like: place
    count: 5
    has:
      schools | 学校数: 60..400
  caterer:
    called: school caterer/caterer | 校餐供应商
    names: [_ Catering | _餐饮, _ School Meals | _校餐, _ Food Services | _膳食服务]
    like: organisation
    count: 78
    has:
      county served | 服务地区: {link: county, also: serves/operates in}
      price per meal/meal price | 每餐单价: 2.05..3.95 by 0.01 GBP
      daily meal capacity/capacity | 日供餐能力: 600..14000 by 50
      mobilisation time | 进场准备期: 3..22 weeks
      management fee | 管理费: 3000..29000 by 50 GBP
      minimum contract term | 最短合同期: 12..60 by 6 months
      allergen incidents | 过敏原事故数: 1..26
      allergen system | 过敏原管理方式: [photo ID at the counter | 柜台照片核对, coloured lanyards | 彩色挂绳, pre-order app | 预订应用, paper list | 纸质名单]
      public liability cover/liability cover | 公众责任险保额: 2000000..20000000 by 500000 GBP
      meal uptake | 就餐率: 38..91 percent
      production kitchen/kitchen | 生产厨房: {own: kitchen, some: 1..2, also: cooks at, back: cooks for/belongs to}
      adult meal price | 成人餐单价: 3..5.5 by 0.01 GBP
      delivery vans | 配送车辆数: 2..60
      menu cycle | 菜单周期: 2..6 weeks
  kitchen:
    called: central kitchen/kitchen | 中央厨房
    names: [_ Kitchen | _厨房, _ Cookhouse | _烹饪中心]
    like: place
    has:
      hygiene audit score/audit score | 卫生审核得分: 58..99
      last inspection date | 最近检查日期: 2024-06-01..2026-06-30
      drive time to the county town/drive time | 到郡府车程: 8..95 minutes
      floor area | 建筑面积: 180..2400 by 10 m2
stages:
  - asks: [where]
    about: Where the schools are
    question: Where are the schools?
    waiting: Half of those would be at the other end of the country, I should think.
    let: {local: {from: caterer, is: county served, keeps: 31}}
    wants: {local: [price per meal]}
    says: We're all in {local}. Find every caterer that serves it, and the price per meal. Money is what the governors will look at first.
  - wants: {local: [management fee]}
    says: Our present lot looked cheap until the invoices came. What management fee does each of them add?
  - asks: [scale, '/pupils|\broll\b|number of (?:schools|meals|children)|\bschools\b.{0,20}(?:group|trust|there)|\bsites\b|\bcovers\b|lunches|dinners|a day\b/']
    about: How many schools, pupils or meals there are
    question: How many meals a day do you need?
    waiting: Some of these sound like two ladies and a van.
    let: {large: {from: local, at_least: daily meal capacity, keeps: 24}}
    wants: {local: [daily meal capacity]}
    says: Nine schools, and two more joining. Get the daily meal capacity of all of them; anyone under {large} is out.
  - wants: {large: [minimum contract term, mobilisation time]}
    says: For those that are big enough, the minimum contract term and the mobilisation time, please.
  - asks: [when, '/contract (?:end|expir)|\bexpir|notice period|start of term|contract|supplier|\bterm\b|changeover|handover|\bstart\b|\bswitch/']
    about: When the present contract ends and the new one must start
    question: When does the new contract need to start?
    waiting: Hm. Some of them do take their time getting going.
    let: {ready: {from: large, at_most: mobilisation time, keeps: 18}}
    wants: {ready: [meal uptake, public liability cover]}
    says: By the time the tender's run, the winner gets {ready} at the very most to mobilise. For the ones left who can manage that, I want meal uptake and public liability cover.
  - asks: [health, worries, '/special (?:needs|diets)|halal|vegetarian|safeguard|incident|near miss|\bsafety|\bnuts?\b|intoleran|coeliac|complain|happened|problems?\b/']
    about: Pupils' allergies or dietary needs, or what worries her or has gone wrong before
    question: Do any pupils have allergies?
    waiting: That's what the governors asked for. It isn't what keeps me awake.
    wants: {ready: [allergen incidents, allergen system]}
    says: A boy in Year 2 was given sesame in October and we had the ambulance out. Never mind the price for a minute. For those who can start in time, how many allergen incidents, and what allergen system?
  - shows: careless
    let:
      careless: {from: ready, most: allergen incidents, keeps: 3}
      safe: {from: ready, without: careless}
    wants: {safe: [production kitchen]}
    says: I wouldn't let {careless} near my own children, however little they charge. Strike them off. Name every production kitchen that the remaining ones use.
  - let: {kitchens: {from: safe, follow: production kitchen}}
    wants: {kitchens: [hygiene audit score, last inspection date]}
    says: What is each kitchen's hygiene audit score, and its last inspection date?
  - let: {clean: {from: kitchens, at_least: hygiene audit score, keeps: 15}}
    wants: {clean: [drive time to the county town]}
    says: I'll write a minimum score of {clean} into the tender. For the kitchens that meet it, what's the drive time? Nobody eats broccoli that's been an hour in a van.
closing: That's my paper for the governors. You've been a great help.
