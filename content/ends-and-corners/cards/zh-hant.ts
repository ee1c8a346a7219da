import type en from './en.ts';

const md = String.raw;

export default {
  share: {
    prompt: md`
球碰到牆所在的直線，$\A$ 從牆的起點指向球心。接觸點什麼時候真的在牆上？
    `,
    right: md`
$\dfrac{\A \cdot \B}{\B \cdot \B}$ 介於 0 和 1 之間時
    `,
    wrong: [
      md`
$\dfrac{\A \times \B}{\B \cdot \B}$ 介於 0 和 1 之間時
      `,
      md`
$\dfrac{\A \cdot \B}{\norm{\B}}$ 介於 0 和 1 之間時
      `,
    ],
    why: md`
內積量的是沿著牆的方向。除以 $\B \cdot \B$ 之後，起點是 0，終點是 1。
    `,
  },
  discriminant: {
    prompt: md`
$\norm{\A_0 + \v t} = r$ 化簡後的判別式是什麼？
    `,
    right: md`
$r^2\norm{\v}^2 - (\A_0 \times \v)^2$
    `,
    wrong: [
      md`
$r^2\norm{\v}^2 - (\A_0 \cdot \v)^2$
      `,
      md`
$(\A_0 \times \v)^2 - r^2\norm{\v}^2$
      `,
      md`
$r^2 - (\A_0 \times \v)^2$
      `,
    ],
    why: md`
它就是 $\norm{\v}^2\,(r^2 - h^2)$，其中 $h$ 是點到路徑的距離。點到直線的距離要用外積來算。
    `,
  },
  negative: {
    prompt: '一顆球對一個點的判別式是負的，這代表什麼？',
    right: '路徑和點的距離大於半徑',
    wrong: ['接觸發生在過去', '球已經蓋住那個點'],
    why: '負數開不出平方根，所以不論過去或未來，都不會有接觸。',
  },
  capsule: {
    prompt: md`
把半徑 $r$ 的球縮成一個點。牆要變成什麼形狀，碰撞才會和原來一樣？
    `,
    right: md`
膠囊形：兩側各寬 $r$、兩頭是圓的帶子
    `,
    wrong: [
      md`
兩側和兩頭都多出 $r$ 的長方形
      `,
      md`
兩側各寬 $r$、無限長的帶子
      `,
    ],
    why: md`
它必須涵蓋離牆 $r$ 以內的所有位置。在端點周圍，這些位置構成一個圓。
    `,
  },
  'end-normal': {
    prompt: '球撞到牆的端點，法向量指向哪裡？',
    right: '從端點指向球心',
    wrong: ['垂直於牆', '沿著牆', '和速度正好相反'],
    why: '膠囊形在那裡是圓的，而從圓上直直伸出來的方向，就是半徑的方向。',
  },
  'two-balls': {
    prompt: '怎麼把兩顆都在動的球，變成一顆球對一個固定的點？',
    right: '位置相減、速度相減，半徑相加',
    wrong: ['位置、速度和半徑都相減', '位置相減，速度和半徑都相加'],
    why: '坐到其中一顆球上，它就靜止了。球心的距離等於兩個半徑的和時，兩顆球就碰在一起。',
  },
} satisfies typeof en;
