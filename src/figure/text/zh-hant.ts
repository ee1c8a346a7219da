import type en from './en.ts';

export default {
  play: '播放',
  pause: '暫停',
  scrub: '時間',
  progress: '進度',
  tryThese: '試試看：',
  reset: '重設',
  back: '上一步',
  next: '下一步',
  step: '第 {step} 步，共 {count} 步',
  handleRole: '可移動的點',
  handleName: '{name}：{position}',
  handleHelp: '用方向鍵移動。按住 Shift 走得遠一點，按住 Alt 可以微調。',
  placeHint: '再點一下要移過去的位置',
  outOfRange: '{name} 必須是 {min} 到 {max} 之間的數字。',
  failed: '這張圖出錯了：{reason}',
} satisfies typeof en;
