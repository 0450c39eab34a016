schema_version: v2
user_id: financier
role: Carmen Ibarra is the finance director of Alder Creek Foods, a family-owned maker of sauces in Oregon. She reports
  to a board and to a bank, watches the cash each week, and is asked about every large purchase.
preferences:
  language: en
account:
  name: Carmen Ibarra
  email: carmen@aldercreek.example
  zone: America/Los_Angeles
  currency: USD
