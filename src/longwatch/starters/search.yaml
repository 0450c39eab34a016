# A user wants a tent, and says what matters only when asked. The web, the true graph and the reference follow from this.
id: search/mine/starter
sphere: daily
language: en
opener: We are going to try camping this summer, and own nothing. Can you find us a tent?

kinds:
  tent:
    called: tent | 帐篷
    names: [_ Camp | _营帐, _ T~~ | _T~~型]  # _ is an invented word, and ~ a digit
    like: product
    count: 70
    has:
      shape | 帐型: [dome | 穹顶, tunnel | 隧道, bell | 钟形]
      price/cost | 售价: 90..640 by 5 GBP
      hire fee | 租金: 10..60 GBP  # a near miss, which nobody asks for
      pitching time | 搭建时间: 4..35 minutes
      packed weight | 收纳重量: 2..19 by 0.1 kg
      launch date | 上市日期: 2023-01-01..2026-06-01
      maker | 制造商: {link: maker, also: made by, back: makes | 生产}
  maker:
    called: maker | 厂家
    names: [_ Outdoors | _户外]
    like: organisation
    count: 10
    has:
      warranty | 保修期: 12..60 months

stages:
  - let: {roomy: {from: tent, is: shape, value: tunnel, keeps: 12}}
    wants: {roomy: [price]}
    says: My brother swears by {roomy} tents, so only those. What is the price of each?

  - asks: [budget]  # this stage waits until the agent asks
    about: What they can spend
    question: What is your budget?
    waiting: Some of those cost more than the holiday.
    let: {affordable: {from: roomy, at_most: price, keeps: 9}}
    wants: {affordable: [pitching time, packed weight, launch date, maker]}
    says: We can go to {affordable}. For those, tell me the pitching time, packed weight, launch date and maker.

  - asks: [worries]
    about: What worries them
    question: Does anything worry you?
    waiting: I keep thinking of the last time we borrowed one.
    let: {makers: {from: affordable, follow: maker}}
    wants: {makers: [warranty]}
    says: A pole snapped on the first night. What warranty does each maker give?

closing: Good. Now we only need the weather.
