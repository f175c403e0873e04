name: astrbot_plugin_showhand
display_name: 梭哈 Show Hand
author: showhand
desc: 港式五张梭哈，只玩娱乐筹码。在群里发「开桌」。Hong Kong Five-Card Stud, for play chips.
support_platforms: [aiocqhttp, qq_official]
astrbot_version: ">=4.26.5"
