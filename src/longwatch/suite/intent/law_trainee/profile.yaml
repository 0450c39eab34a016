schema_version: v2
user_id: law_trainee
role: 沈知微是苏州衡川律师事务所的实习律师，跟带教律师邵岚做合同纠纷和劳动争议。她手里的案子不大，但每一件都有期限、有脾气各异的当事人。文中的法规、法院和当事人都是虚构的。
preferences:
  language: zh
account:
  name: 沈知微
  email: zhiwei@hengchuan.example
  zone: Asia/Shanghai
  currency: CNY
