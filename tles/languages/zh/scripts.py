"""The traditional spellings of the word lists, which are written in simplified characters."""

# Each simplified character in the lists, then its traditional form.
_PAIRS = """
    万萬 与與 业業 东東 两兩 个個 临臨 为為 么麼 乐樂 于於 云雲 亚亞 亿億 仅僅 从從 价價 众眾 优優
    会會 传傳 伦倫 体體 余餘 儿兒 兰蘭 关關 内內 写寫 农農 决決 准準 减減 几幾 划劃 删刪 别別 务務
    动動 劳勞 区區 医醫 华華 协協 单單 厅廳 历曆 厢廂 参參 双雙 发發 号號 后後 吨噸 听聽 员員 周週
    围圍 国國 图圖 圣聖 场場 块塊 声聲 备備 复複 头頭 奖獎 奥奧 妇婦 学學 实實 审審 宾賓 对對 寻尋
    导導 将將 尔爾 层層 岁歲 师師 干幹 并並 广廣 庆慶 应應 开開 张張 当當 总總 执執 报報 损損 换換
    据據 数數 断斷 旧舊 时時 昼晝 暂暫 机機 条條 来來 杰傑 标標 树樹 样樣 楼樓 欧歐 气氣 涨漲 温溫
    游遊 湾灣 点點 热熱 猫貓 环環 现現 电電 矶磯 码碼 礼禮 离離 种種 积積 系係 约約 级級 纪紀 纽紐
    线線 细細 终終 经經 统統 绩績 续續 编編 网網 罗羅 聪聰 脱脫 腊臘 节節 药藥 营營 见見 观觀 觉覺
    计計 订訂 议議 记記 许許 设設 证證 诉訴 试試 话話 诞誕 该該 语語 说說 请請 课課 调調 财財 账賬
    货貨 贪貪 资資 赔賠 赛賽 赶趕 车車 轻輕 载載 较較 辆輛 边邊 达達 过過 还還 这這 连連 迟遲 选選
    里裡 钟鐘 铃鈴 销銷 错錯 门門 闰閏 间間 闹鬧 阳陽 阴陰 随隨 韩韓 页頁 项項 顺順 顿頓 预預 额額
    飞飛 饭飯 饼餅 馆館 马馬 验驗 黄黃 龄齡 丰豐 绪緒 祯禎 贞貞 纳納 税稅 负負 顶頂
    长長 斋齋
"""
_TRADITIONAL = {ord(pair[0]): pair[1] for pair in _PAIRS.split()}
# Forms that Hong Kong prefers, or that only some words take.
_VARIANTS = str.maketrans("週裡台為線", "周裏臺爲綫")


def in_both_scripts(words: str) -> str:
    traditional = words.translate(_TRADITIONAL)
    spellings = f"{words}, {traditional}, {traditional.translate(_VARIANTS)}"
    return ", ".join(dict.fromkeys(spellings.split(", ")))
