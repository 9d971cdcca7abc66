/** Pages about an imaginary lake, in Chinese and in English. */
export const LAKE_QUESTION = '示例湖最大水深是多少';
export const LAKE_QUESTION_EN = 'how deep is Lake Sample';

const page = (host, title, ...paragraphs) => ({
  url: `https://${host}/lake`,
  title,
  text: paragraphs.join('\n'),
  date: '2026-08-14',
});

export const LAKE_PAGES = [
  page(
    'alpha-daily.example',
    '示例湖科考结果发布',
    '示例湖最大水深 212 米，平均水深 89 米。科考队在 2026 年夏天用多波束声呐完成了全湖测量，共布设 140 条测线。',
    '湖面海拔 1722 米，面积 216 平方公里，蓄水量约 206 亿立方米。队员还在湖底采集了 35 根沉积岩芯，用于研究古气候。',
    '下一阶段，研究所将在湖心设置浮标，连续记录水温和溶解氧的变化，数据会按季度向社会公开。',
  ),
  page(
    'beta-wiki.example',
    '示例湖最大水深与成因',
    '示例湖是一座断陷湖，最大水深为 212 米，是本省最深的湖泊。湖盆形成于 340 万年前的地壳运动。',
    '入湖河流共有 27 条，出水口位于东岸。湖水透明度常年在 8 米以上，水质保持在一类。',
    '湖中记录到 25 种土著鱼类，其中 12 种为特有种，每年春季有禁渔期，沿岸设有保护站。',
  ),
  page(
    'gamma-travel.example',
    '示例湖水深多少？环湖两日游记',
    '船老大告诉我们，示例湖最大水深有 212 米，所以湖水看上去蓝得发黑。我们第一天沿西岸骑行了 40 公里。',
    '傍晚住在渔村，第二天一早乘船上岛。岛上有一座建于 1621 年的石塔，登顶大约需要 20 分钟。',
    '春秋两季天气最好，夏天午后常有雷雨，出门记得带伞，也不要在没有救生员的地方下水。',
  ),
  page(
    'delta-school.example',
    '地理课：示例湖的最大水深怎么测',
    '测量示例湖最大水深时，早年的办法是放下系着铅锤的绳子。如今的船载声呐每秒可以发出 20 次脉冲。',
    '声音在淡水中每秒大约传播 1450 米，用回波的时间乘以声速再除以二，就得到船下的深度。',
    '课后请同学们画出湖盆的剖面图，并说说为什么断陷湖通常比堰塞湖更深。',
  ),
  page(
    'epsilon-water.example',
    '示例湖水位与最大水深年报',
    '水文站年报显示，示例湖最大水深 212 米，全年水位变幅只有 0.9 米。汛期出现在 7 月至 9 月。',
    '流域年降水量为 950 毫米，湖面蒸发量为 1270 毫米，差额由地下水和山间溪流补给。',
    '年报建议继续限制沿岸取水，并在北岸新增 3 个自动监测点，以便及时发现异常。',
  ),
  page(
    'zeta-science.example',
    'How deep is Lake Sample? A new survey',
    'Lake Sample is 212 metres deep at its deepest point, a sonar survey has found. The team ran 140 lines across the lake in the summer of 2026.',
    'Its surface lies 1,722 metres above the sea and covers 216 square kilometres. The crew also took 35 cores from the bed to study the ancient climate.',
  ),
  page(
    'eta-atlas.example',
    'Lake Sample: how deep, how old',
    'At 212 metres deep, Lake Sample is the deepest lake in the province. Its basin sank along a fault about 3.4 million years ago.',
    'Twenty-seven streams feed it, and one river drains it to the east. Twelve of its fish species live nowhere else, so fishing stops every spring.',
  ),
  page(
    'theta-rambles.example',
    'Two days around deep Lake Sample',
    'Our boatman said that Lake Sample is 212 metres deep, which is why the water looks almost black. We cycled 40 kilometres along the west shore.',
    'The island has a stone tower from 1621, and the climb takes about 20 minutes. Spring and autumn have the best weather, while summer brings storms.',
  ),
];
