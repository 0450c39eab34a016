schema_version: v2
user_id: marketer
role: Dele Akinwande is the account director at Halyard, a six-person agency in Bristol. His clients are a tea merchant,
  a bicycle maker, a veterinary chain and a theatre, and each wants things its own way.
preferences:
  language: en
account:
  name: Dele Akinwande
  email: dele@halyard.example
  zone: Europe/London
  currency: GBP
