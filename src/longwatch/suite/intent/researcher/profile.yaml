schema_version: v2
user_id: researcher
role: Ingrid Vasko leads a small freshwater ecology group that traces native crayfish and eels by environmental DNA.
  She answers to a funder, two journals, a doctoral student and the owners of the rivers that she samples.
preferences:
  language: en
account:
  name: Ingrid Vasko
  email: ingrid@tarn-institute.example
  zone: Europe/London
  currency: GBP
