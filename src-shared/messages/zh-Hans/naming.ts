export const naming = {
  'naming.open': '命名或翻转主成分…',
  'naming.title': '命名或翻转主成分',
  'naming.about':
    '名称将在所有图表和导出文件中代替 PC1、PC2 等。主成分的正负号是任意的，若高得分应表示相反的含义，可将其翻转。',
  'naming.flip': '翻转',
  'naming.nameOf': '{place} 的名称',
  'naming.flipOf': '翻转 {place}',
  'naming.first': '此处为 {k, number} 个主成分中的前 {count, number} 个。',
  'naming.keep': '用于 {place}',
  'naming.forget': '删除',
  'naming.fault.long': '名称最多 {most, number} 个字符。',
  'naming.fault.numbered': '“{name}”会被误认为另一个主成分。请换一个名称。',
  'naming.fault.added': '导出的表格可能自带“{name}”列。请换一个名称。',
  'naming.fault.taken': '两个主成分不能都叫“{name}”。',
  'note.namingLost':
    '{named, select, true {名称“{name}”} other {对 {was} 的翻转}}未被使用，因为当前结果中没有与原主成分相似的主成分。',
  'problem.namingBeyondK':
    'k 为 {k, number}，因此无法命名或翻转第 {last, number} 个主成分。请增大 k，或缩短列表。',
  'report.methods.flipped': '{count, plural, other {{names} 的符号已翻转}}。',
} as const;
