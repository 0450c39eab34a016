# What pages also say about a thing, by its kind's `like`. No user asks for any of it.
product:
  catalogue number | 目录编号: code CT-~~~~~
  barcode suffix | 条码尾号: code B~~~~-~~
  box colour | 外箱颜色: [brown | 棕色, white | 白色, slate | 石板灰, green | 绿色, orange | 橙色]
  manual page count | 说明书页数: 8..140
  wish-list saves | 收藏次数: 20..9000
  unboxing video views | 开箱视频播放量: 300..90000
  press photo count | 宣传图张数: 3..40
  listing last edited | 商品页修改日: 2025-01-01..2026-06-30
  advertised in | 广告渠道: {some: 1..3, of: [podcasts | 播客, billboards | 路牌, magazines | 杂志, radio | 广播, short videos | 短视频, trade fairs | 展会]}
service:
  internal reference | 内部代号: code SV-~~~~~
  brochure page count | 宣传册页数: 2..48
  help-centre articles | 帮助文章数: 5..600
  theme colour | 主题色: [navy | 藏青, teal | 青绿, coral | 珊瑚红, amber | 琥珀黄, plum | 梅紫]
  explainer video views | 介绍视频播放量: 200..80000
  mailing-list size | 邮件订阅数: 100..50000
  web page redesigned | 网页改版日: 2024-01-01..2026-06-30
  shared by visitors | 被转发次数: 5..4000
  advertised in | 广告渠道: {some: 1..3, of: [podcasts | 播客, billboards | 路牌, magazines | 杂志, radio | 广播, short videos | 短视频, trade fairs | 展会]}
organisation:
  switchboard extension | 总机分机号: code X-~~~~
  post box | 邮政信箱: code PO-~~~~
  logo colour | 标志颜色: [navy | 藏青, teal | 青绿, coral | 珊瑚红, amber | 琥珀黄, plum | 梅紫]
  mascot | 吉祥物: [otter | 水獭, heron | 苍鹭, fox | 狐狸, tortoise | 乌龟, bee | 蜜蜂, owl | 猫头鹰]
  social media followers | 社交账号粉丝: 200..95000
  blog posts | 博客篇数: 4..700
  meeting rooms | 会议室间数: 1..24
  website relaunched | 官网改版日: 2023-01-01..2026-06-30
  staff clubs | 员工社团: {some: 1..3, of: [chess | 象棋, choir | 合唱, badminton | 羽毛球, baking | 烘焙, film | 电影, rambling | 远足]}
person:
  desk extension | 座机分机号: code D-~~~~
  profile views | 主页访问量: 80..40000
  social media followers | 社交账号粉丝: 30..20000
  favourite drink | 常喝饮品: [black coffee | 黑咖啡, oolong | 乌龙茶, cocoa | 可可, lemonade | 柠檬水, soy milk | 豆浆]
  podcast appearances | 播客出场次数: 1..30
  portrait taken | 头像拍摄日: 2021-01-01..2026-06-30
  books read last year | 去年读书本数: 2..70
  daily step count | 日均步数: 3000..16000 by 10
  hobbies | 业余爱好: {some: 1..3, of: [chess | 象棋, choir | 合唱, badminton | 羽毛球, baking | 烘焙, film | 电影, rambling | 远足]}
place:
  map grid reference | 地图网格号: code G~~-~~~
  visitor photos | 网友晒图数: 10..9000
  signboard colour | 标牌颜色: [navy | 藏青, teal | 青绿, coral | 珊瑚红, amber | 琥珀黄, plum | 梅紫]
  map bookmarks | 地图收藏数: 15..30000
  commonest tree | 常见树种: [ginkgo | 银杏, birch | 桦树, camphor | 香樟, willow | 柳树, maple | 枫树, pine | 松树]
  street view updated | 街景更新日: 2022-01-01..2026-06-30
  public benches | 长椅张数: 2..120
  wiki edits | 百科编辑次数: 3..900
  birds seen | 常见鸟类: {some: 1..3, of: [magpie | 喜鹊, swift | 雨燕, egret | 白鹭, wren | 鹪鹩, kestrel | 红隼, dove | 斑鸠]}
document:
  archive shelf mark | 馆藏索书号: code AR-~~~~~
  download count | 下载次数: 20..30000
  footnote count | 脚注条数: 2..160
  typeface | 排版字体: [serif | 衬线体, sans serif | 无衬线体, slab | 粗衬线体, monospace | 等宽体]
  file size in kilobytes | 文件千字节数: 90..9000
  reader bookmarks | 读者收藏数: 3..2500
  mirror sites | 镜像站点数: 1..14
  metadata last edited | 元数据修改日: 2026-01-01..2026-06-30
  export formats | 导出格式: {some: 1..3, of: [PDF, EPUB, XML, HTML, RTF, ODT]}
