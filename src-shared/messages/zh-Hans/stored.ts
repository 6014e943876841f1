const KIND = '{kind, select, model {模型} other {项目}}';

export const stored = {
  'problem.notStored': `{path} 不是 Scree ${KIND}。`,
  'problem.otherStored':
    '{path} 是 Scree {kind, select, model {项目，不是模型} other {模型，不是项目}}。',
  'problem.storedCutOff': `${KIND} {path} 被截断或已损坏：它不是完整的 JSON。请使用其他副本，或重新保存。`,
  'problem.storedNewer': `${KIND} {path} 由较新版本的 Scree 保存，格式版本为 {version}。当前的 Scree 最高只能读取格式版本 {known}，请更新。`,
  'problem.storedInvalid': `${KIND} {path} 已被修改或损坏：其中的“{entry}”项缺失或有误。请使用其他副本，或重新保存。`,
  'problem.storedEdited': `${KIND} {path} 在保存后已被修改或损坏：校验和不符。请使用其他副本，或重新保存。`,
  'problem.storedTooLarge':
    '{kind, select, model {模型最大为 400 MB。请减少保留的主成分或变量。} other {项目最大为 400 MB。请将数据保存为文件，再打开该文件。}}',
  'problem.projectSourceMissing':
    '项目的表格已不在 {path}。请将其放回原处，或在窗口中打开项目并指定其位置。',
  'problem.projectRowsMoved':
    '此项目按位置剔除了一些行，而其表格在保存后已被修改。请在窗口中打开项目，重新选择这些行并保存。',
  'problem.changedSinceRead':
    '{path} 在打开后已被修改，命令将得不到屏幕上的结果。请先重新打开该文件。',
  'problem.overwritesStored':
    '{path} 是已保存的{kind, select, model {模型} other {项目}}。请换一个名称，以免将其覆盖。',
  'problem.appliedWords':
    '模型要求“{column}”为数字，但该列只有文本：{places}。请去掉这些单元格中的单位和文字。',
  'problem.featuresLacking':
    '表格缺少模型所需的 {count, number} 个变量：{features}。现有的列为：{columns}。请添加或重命名相应的列，或检查文件的读取方式。',
  'problem.otherScores':
    '表格含 {count, number} 个主成分的得分，而模型有 {k, number} 个主成分。请使用与这些得分一同保存的模型。',
  'problem.holdsScores':
    '表格中是得分，而不是模型的变量。可以由它重构变量，但不能对它做投影或诊断。',

  'note.appliedGaps': '{columns} 有缺失值的行没有结果，其位置保持不变。',
  'note.appliedGapsFilled':
    '{columns} 中的缺失值已用训练行的{how, select, pca { PCA } other {均值}}填补。',
  'note.appliedLabels': '{columns} 不在模型中，保留为标签。',
  'note.appliedDropped': '与拟合模型时一样，已略去 {columns}。',
  'note.appliedBlank': '{columns} 为空列，已略去。',
  'note.appliedEmpty': '{columns} 中没有任何数值，因此所有行都没有结果。',
  'note.appliedEmptyFilled':
    '{columns} 中没有任何数值，所有行均已用训练行的{how, select, pca { PCA } other {均值}}填补。',
  'note.appliedRepeated':
    '名为 {columns} 的列不止一个。已按先后顺序匹配，但该顺序可能与训练表格不同。',
  'note.appliedUnits':
    '{columns} 的数值比训练时大或小许多倍。请检查单位：10% 在工作簿中存为 0.1，在文本文件中读作 10。',
  'note.appliedScores':
    '这些得分按模型的设置视为{kind, select, rotated {旋转后的得分} whitened {白化得分} uncentred {未中心化得分} other {未旋转的中心化得分}}。其他类型的得分会得到错误的重构结果。',
  'note.trainingDecimal':
    '这些数字有两种读法。已与训练表格一致，以{mark, select, point {句点} other {逗号}}作为小数点读取。',
  'note.projectSourceChanged': '{path} 在项目保存后已被修改，结果可能有所不同。',
  'note.projectColumnsGone': '项目中设置过的以下列已不在表格中：{columns}。',

  'model.saved': '已保存模型 {fileName}，含 {k, number} 个主成分。',

  'command.needsProject': '要保存一个项目供命令引用吗？',
  'command.needsProjectDetail':
    '命令行选项无法表达当前的全部内容，如粘贴的单元格、示例、手动选择的行或数量很多的列，而项目可以。',
  'command.projectOutdated':
    '命令行选项无法表达当前的全部内容，而项目文件与屏幕上的内容不一致：设置已更改，或者项目或其表格已移动。',
  'command.copied': '已复制命令{shell, select, powershell {（适用于 PowerShell）} other {}}：',

  'project.changed': '{name} 在这项工作保存后已被修改',
  'project.changedDetail': '你的设置已应用于文件的当前内容，结果可能有所不同。',
  'project.rowsBackIn': '此前剔除的行位置可能已变，因此已重新参与拟合。',
  'project.holdoutEnded': '按当前的读取方式，表格中没有“{column}”列，因此不再留出任何行。',
  'project.replaced': '已打开 {name}，替换了尚未保存的工作',
  'project.replacedDetail': '{name} 中的工作已保留，可通过时钟按钮找回。',
  'project.title': '{name} – {project}{isSaved, select, true {} other {（未保存）}} – Scree',
  'project.saved': '已保存项目 {name}。',
  'project.notReady': '表格读取完毕且拟合结束后，才能保存项目。',
  'project.notKept': 'Scree 无法为下次启动保留你的工作。请将其保存为项目。',
  'project.save': '保存项目',
  'project.restoreHint': '从上次停下的地方继续，所有设置保持不变',
  'project.restore': '恢复 {name}',

  'kept.title': '未保存的工作',
  'kept.ofProject': '{time} · 对 {project} 的更改',
  'kept.failing': '无法保留你的工作',
  'kept.forget': '丢弃 {name} 中未保存的工作',
  'kept.forgetQuestion': '要丢弃 {name} 中未保存的工作吗？',
  'kept.forgetDetail': '其中的设置和粘贴的单元格将无法找回。你的表格和项目不会被更改。',
  'kept.forgetYes': '丢弃',

  'exporting.running': '导出仍在进行。请等待其结束，或将其取消。',
} as const;
