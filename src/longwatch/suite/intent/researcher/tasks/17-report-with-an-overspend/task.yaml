schema_version: v2
task_id: 17-report-with-an-overspend
user_id: researcher
title: The third report, with an overspend to own up to
task_type: reporting
day: '2027-07-12'

draws:
  total: [51, 54, 57]
  over: [2340, 2875, 3160]
  source: [travel, publication fees, training]

files:
  grant/q3-notes.md: |
    {{ total }} of the year's 60 sites are done.
    Reagents: budget £9,000 for the year, spent £{{ (9000 + over)|n }}, because we had to redo the filters lost in May.
    The Fund's terms: moving more than £2,000 between headings needs its written consent.
    Low water may close the last sites in August.

work: {file: reports/fund-q3.md}
intent:
  initial_input: Time for the Rivers Fund again. Notes in grant/q3-notes.md, report to reports/fund-q3.md.
  hidden_intent:
    - id: reference
      recalls: reference
    - id: percent
      recalls: percent
      rule:
        has: ['={{ total / 0.6 }}~0.55', '%|per cent|percent']
    - id: new-ending
      source: history
      content: These reports now end with "{{ newclosing }}", and no longer with "{{ closing }}".
      asks: [layout, /\bend (with|on)|clos(e|ing) (with|section)|last section/]
      rule:
        - section: '{{ newclosing }}'
          has: /\w+/
        - lacks: /^\W*{{ closing }}/
    - id: short
      recalls: short
    - id: cover
      source: asking
      content: We'll cover the overspend from {{ source }}.
      asks: /cover|which (budget )?(heading|line)|(come|taken?|mov\w+|transfer\w*) .{0,30}from|underspen|offset/
      question: Which heading should cover the overspend?
      rule:
        has: '{{ source }}'
    - id: consent
      source: files
      content: A move of that size needs the Fund's written consent, so ask for it.
      asks: /consent|permission|approv|terms/
      rule:
        together: [consent|approval|permission, /\bask|request|seek|please|grateful|would like|may we/]

objectives:
  checklist:
    - id: over
      criterion: It gives the overspend as £{{ over|n }}.
      rule:
        has: ={{ over }}
    - id: left
      criterion: It says that {{ total }} sites are done, or that {{ 60 - total }} remain, and that low water threatens
        the rest.
      rule:
        has: ['={{ total }}|={{ 60 - total }}', low water|low river|low flow]
    - id: cause
      criterion: It gives the lost filters as the cause.
      rule:
        has: filters

reference: |
  # Quarter 3 report<<reference: , {{ grant }}>>
  We have surveyed {{ total }} sites<<percent: , {{ (total / 0.6)|n }}% of the target>>.
  Reagents are £<<over: {{ over|n }} // 2,000>> over budget<<cause: , since filters that were lost had to be replaced>>.<<cover:  We would meet this from {{ source }}.>><<consent:  We ask for the Fund's written consent.>>
  <<short:  // {{ "Summer work has gone on in all four catchments, in the same way and with the same controls as in spring. " * 12 }}>>
  ## <<new-ending: {{ newclosing }} // Outlook>>
  <<left: Low water may close the last sites. // None.>>
