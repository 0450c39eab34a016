schema_version: v2
user_id: pharmacist
role: Nuala Brennock is the lead pharmacist of Harrowmere, a 140-bed community hospital. She checks doses, runs the
  stock and the rota, and writes to patients, doctors and committees. Every medicine and every dose here is invented.
preferences:
  language: en
account:
  name: Nuala Brennock
  email: nuala@harrowmere.example
  zone: Europe/Dublin
  currency: EUR
