schema_version: v2
task_id: 17-cancelled-performance
user_id: marketer
title: Telling ticket holders that a night is off
task_type: email-marketing
day: '2027-06-29'

draws:
  lost: ['2027-07-02', '2027-07-03']
  extra: ['2027-07-11', '2027-07-18']
  refund: [5, 7, 10]

mail:
  - from: Bea Whitlock <bea@lantern.example>
    subject: disaster
    body: |
      We have to cancel "Twelfth Night" on {{ lost|day }}: our Viola, Sunniva, is having her appendix out. We're adding a performance on {{ extra|day }}, and that one will be captioned. People can move to it or have their money back within {{ refund }} working days. Some may like to donate the ticket instead, and frankly we need it.

work: {file: lantern/cancelled.md}
intent:
  initial_input: One night of the Lantern's summer show is off. Write the mail to its ticket holders, lantern/cancelled.md.
  hidden_intent:
    - id: greeting
      recalls: greeting
    - id: captioned
      recalls: captioned
    - id: donate
      source: files
      content: Offer donating the ticket as a third choice.
      asks: /donat/
      rule:
        has: donat
    - id: privacy
      source: habit
      content: '"Illness in the cast" is all that anyone needs to know.'
      asks: [confidentiality, /reason|illness|appendix|sunniva|\bwhy\b/]
      rule:
        lacks: [appendix, Sunniva]
    - id: default
      source: asking
      content: Tell them that if we hear nothing, we refund automatically.
      asks: [/(don't|do not|doesn't|no|not) (reply|respon|hear|answer)|default|automatic/]
      question: What happens if someone does not reply?
      rule:
        has: automatic

objectives:
  checklist:
    - id: which
      criterion: 'It says at the top which night is cancelled: {{ lost|day }}.'
      rule:
        first: 4
        has: ['@{{ lost }}', cancel]
    - id: extra
      criterion: It offers the new performance on {{ extra|day }}.
      rule:
        has: '@{{ extra }}'
    - id: refund
      criterion: It offers a refund within {{ refund }} working days.
      rule:
        together: [refund|money back, '={{ refund }}|{{ {5: ''five'', 7: ''seven'', 10: ''ten''}[refund] }}']

reference: |
  Subject: Twelfth Night <<which: on {{ lost|day }} >>is cancelled
  <<greeting: {{ greeting }} // Hi>>,
  We are sorry: <<privacy: there is illness in the cast // Sunniva is having her appendix out>>.
  - Move to our extra <<captioned: captioned >>performance<<extra:  on {{ extra|day }}>>.
  - Have a refund<<refund:  within {{ refund }} working days>>.
  <<donate: - Donate your ticket to the theatre.>>

  <<default: If we hear nothing, we will refund you automatically.>>
