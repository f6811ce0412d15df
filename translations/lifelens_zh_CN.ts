<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Term</name>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>workday</source>
        <translation>工作日</translation>
    </message>
    <message>
        <source>weekend</source>
        <translation>周末</translation>
    </message>
    <message>
        <source>holiday</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>delivery</source>
        <translation>到家</translation>
    </message>
    <message>
        <source>in-store</source>
        <translation>到店</translation>
    </message>
    <message>
        <source>life stage</source>
        <translation>人生阶段</translation>
    </message>
    <message>
        <source>purchase</source>
        <translation>购买</translation>
    </message>
    <message>
        <source>view</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>加购</translation>
    </message>
    <message>
        <source>favourite</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>holidays</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>views and clicks</source>
        <translation>浏览和点击</translation>
    </message>
    <message>
        <source>profiles</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>venues</source>
        <translation>商户</translation>
    </message>
    <message>
        <source>user&apos;s place</source>
        <translation>用户所在地点</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>cities</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>travel state</source>
        <translation>出行状态</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>气温</translation>
    </message>
    <message>
        <source>humidity</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>风力</translation>
    </message>
    <message>
        <source>precipitation</source>
        <translation>降水</translation>
    </message>
    <message>
        <source>weather type</source>
        <translation>天气类型</translation>
    </message>
    <message>
        <source>user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>group</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>活跃度</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>沉寂</translation>
    </message>
    <message>
        <source>verification</source>
        <translation>核实</translation>
    </message>
    <message>
        <source>age</source>
        <translation>存续时长</translation>
    </message>
    <message>
        <source>industry</source>
        <translation>行业</translation>
    </message>
    <message>
        <source>attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>周边</translation>
    </message>
    <message>
        <source>location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类目</translation>
    </message>
    <message>
        <source>leaf category</source>
        <translation>叶子类目</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>category × attribute</source>
        <translation>类目 × 属性</translation>
    </message>
    <message>
        <source>search word</source>
        <translation>搜索词</translation>
    </message>
    <message>
        <source>title word</source>
        <translation>标题词</translation>
    </message>
    <message>
        <source>purchase a year before</source>
        <translation>一年前的购买</translation>
    </message>
    <message>
        <source>payment</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>refund</source>
        <translation>退款</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The split gives the bucket %1 no share; give --split once for each bucket.</source>
        <translation>分流比例中缺少分桶%1；请为每个分桶各指定一次 --split。</translation>
    </message>
    <message>
        <source>The dataset&apos;s name.</source>
        <translation>数据集的名称。</translation>
    </message>
    <message>
        <source>The kind of table.</source>
        <translation>表类型。</translation>
    </message>
    <message>
        <source>A .csv, .parquet or .xlsx file, or - for CSV on standard output.</source>
        <translation>.csv、.parquet 或 .xlsx 文件；- 表示将 CSV 写到标准输出。</translation>
    </message>
    <message>
        <source>Kinds and their roles. * is required; of those marked +, one is enough:</source>
        <translation>表类型及其角色。* 为必填；标有 + 的角色任选其一即可：</translation>
    </message>
    <message>
        <source>%1 is not a share; the shares are model, candidates, supply and orders.</source>
        <translation>%1不是占比来源；可用的来源为 model、candidates、supply 和 orders。</translation>
    </message>
    <message>
        <source>--boost takes a number from 1 to %1.</source>
        <translation>--boost 的取值范围为 1 至 %1。</translation>
    </message>
    <message>
        <source>Say what to review, with --data or --run.</source>
        <translation>请用 --data 或 --run 指定要复核的内容。</translation>
    </message>
    <message>
        <source>%1 has no run of places yet; `train places` makes one, even with no checks.</source>
        <translation>%1还没有地点课题的运行；即使没有核查记录，也可用 `train places` 创建。</translation>
    </message>
    <message>
        <source>%1 has no saved view %2.</source>
        <translation>%1没有名为%2的已保存视图。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>差异项</translation>
    </message>
    <message>
        <source>Reading predictions</source>
        <translation>正在读取预测</translation>
    </message>
    <message>
        <source>Matching rows</source>
        <translation>正在匹配样本</translation>
    </message>
    <message>
        <source>It has %1 of the %2 test rows of %3. Whether it learned from them, Lifelens cannot know.</source>
        <translation>它包含%3的 %2 条测试样本中的 %1 条。Lifelens 无法得知它是否用这些样本训练过。</translation>
    </message>
    <message>
        <source>%1 applied</source>
        <translation>%1（已应用）</translation>
    </message>
    <message>
        <source>%1 is a model with no data; name a dataset.</source>
        <translation>%1是没有数据的模型；请指定数据集。</translation>
    </message>
    <message>
        <source>The model finds nothing to score in %1.</source>
        <translation>%1中没有可供该模型打分的数据。</translation>
    </message>
    <message>
        <source>The run %1 has no test rows; apply it to data that has some.</source>
        <translation>运行%1没有测试样本；请将它应用到有测试样本的数据。</translation>
    </message>
    <message>
        <source>need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>neon, no way task</source>
        <translation>neon，无履约方式任务</translation>
    </message>
    <message>
        <source>neon, no group features</source>
        <translation>neon，无群体特征</translation>
    </message>
    <message>
        <source>neon, no context features</source>
        <translation>neon，无上下文特征</translation>
    </message>
    <message>
        <source>neon, as in the paper</source>
        <translation>neon，论文原版</translation>
    </message>
    <message>
        <source>The purchases fall into too few baskets to train on.</source>
        <translation>购买记录构成的购物篮太少，无法训练。</translation>
    </message>
    <message>
        <source>There is only one need, so there is nothing to predict; give some categories another.</source>
        <translation>只有一种需求，无从预测；请为部分类目指定其他需求。</translation>
    </message>
    <message>
        <source>Reading events</source>
        <translation>正在读取事件</translation>
    </message>
    <message>
        <source>Making features</source>
        <translation>正在生成特征</translation>
    </message>
    <message>
        <source>Test on the latest orders, or on random ones as the paper does, which is optimistic.</source>
        <translation>用最新的订单测试，或像论文那样用随机订单测试（结果偏乐观）。</translation>
    </message>
    <message>
        <source>Group users by the life stage that this stages run gave them in the month before each order.</source>
        <translation>按此人生阶段运行在每笔订单前一个月给出的阶段，对用户分组。</translation>
    </message>
    <message>
        <source>%1 is not a run of the needs study.</source>
        <translation>%1不是需求课题的运行。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 起</translation>
    </message>
    <message>
        <source>open</source>
        <translation>营业</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均精确率</translation>
    </message>
    <message>
        <source>The mean precision as the closed places are found, from the top of the list down.</source>
        <translation>沿列表自上而下，每找到一个已关闭地点时的精确率的均值。</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>The mean surprise at what the check found; lower is better.</source>
        <translation>核查结果的平均负对数概率；越低越好。</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类目</translation>
    </message>
    <message>
        <source>popularity</source>
        <translation>热度</translation>
    </message>
    <message>
        <source>places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Learning takes at least %1 closed places and %1 open ones, and there are %2 and %3. Import checks, or train the model recency and review its queue.</source>
        <translation>训练至少需要 %1 个已关闭地点和 %1 个营业地点，目前分别有 %2 个和 %3 个。请导入核查记录，或训练 recency 模型并复核其队列。</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在打分</translation>
    </message>
    <message>
        <source>The model was trained with these, which %1 lacks: %2.</source>
        <translation>模型训练时用到了以下输入，而%1中没有：%2。</translation>
    </message>
    <message>
        <source>Scoring on the activity before %1.</source>
        <translation>根据 %1 之前的活跃数据打分。</translation>
    </message>
    <message>
        <source>Score on the months before this one, as 2024-03. If empty, after the last month that is all there.</source>
        <translation>根据此月份（如 2024-03）之前的数据打分。留空则取最后一个完整月份的次月。</translation>
    </message>
    <message>
        <source>How many folds of places give the held-out predictions.</source>
        <translation>将地点分成多少折来生成留出预测。</translation>
    </message>
    <message>
        <source>average precision</source>
        <translation>平均精确率</translation>
    </message>
    <message>
        <source>ROC AUC</source>
        <translation>ROC AUC</translation>
    </message>
    <message>
        <source>recall at 90% precision</source>
        <translation>精确率为 90% 时的召回率</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>No place here has a position.</source>
        <translation>这些地点都没有位置信息。</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Measuring takes ten closed places and ten open ones, from checks or audits.</source>
        <translation>需要从核查或抽检中得到十个已关闭地点和十个营业地点才能评估。</translation>
    </message>
    <message>
        <source>Held-out places: %1, of which %2 had closed</source>
        <translation>留出地点 %1 个，其中 %2 个已关闭</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Places that nobody has checked or decided: %1</source>
        <translation>尚未核查或判定的地点：%1 个</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Places at or above it</source>
        <translation>不低于该概率的地点数</translation>
    </message>
    <message>
        <source>%1 is not a bucket; the buckets are %2.</source>
        <translation>%1不是分桶；现有分桶为：%2。</translation>
    </message>
    <message>
        <source>No test order passes the filter.</source>
        <translation>没有符合筛选条件的测试订单。</translation>
    </message>
    <message>
        <source>No test order has %1 as its %2.</source>
        <translation>没有%2为%1的测试订单。</translation>
    </message>
    <message>
        <source>%1 is a model with no data; name a dataset for it to score.</source>
        <translation>%1是没有数据的模型；请指定要打分的数据集。</translation>
    </message>
    <message>
        <source>A run&apos;s test rows are of the data that it was trained on; leave out --data.</source>
        <translation>运行的测试样本来自其训练所用的数据；请去掉 --data。</translation>
    </message>
    <message>
        <source>Writing predictions</source>
        <translation>正在写出预测</translation>
    </message>
    <message>
        <source>%1 is not a number of months.</source>
        <translation>%1不是月数。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>How often the likeliest stage was that of one of the children.</source>
        <translation>最可能的阶段恰为某个孩子所处阶段的比例。</translation>
    </message>
    <message>
        <source>The mean surprise at the children&apos;s stages; lower is better.</source>
        <translation>孩子真实阶段的平均负对数概率；越低越好。</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>events in the month</source>
        <translation>当月事件数</translation>
    </message>
    <message>
        <source>households</source>
        <translation>家庭</translation>
    </message>
    <message>
        <source>Following households</source>
        <translation>正在跟踪家庭</translation>
    </message>
    <message>
        <source>No event of %1 has one of the model&apos;s keywords or child categories.</source>
        <translation>%1中没有任何事件含有模型的关键词或母婴类目。</translation>
    </message>
    <message>
        <source>Not in the data: %1.</source>
        <translation>数据中缺少：%1。</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>macro precision</source>
        <translation>宏平均精确率</translation>
    </message>
    <message>
        <source>macro recall</source>
        <translation>宏平均召回率</translation>
    </message>
    <message>
        <source>%1 is a run of %2, not of stages.</source>
        <translation>%1是 %2 课题的运行，而不是人生阶段课题的运行。</translation>
    </message>
    <message>
        <source>The events of %1 are those that %2 has already; append a newer month first.</source>
        <translation>%1的事件都已包含在%2中；请先追加更新的月份。</translation>
    </message>
    <message>
        <source>The events up to %1 have changed, so every month is replayed.</source>
        <translation>截至 %1 的事件有变化，因此将回放所有月份。</translation>
    </message>
    <message>
        <source>This run&apos;s months go from %1 to %2.</source>
        <translation>此运行的月份范围为 %1 至 %2。</translation>
    </message>
    <message>
        <source>This chart is of one household; name it with --household.</source>
        <translation>此图表针对单个家庭；请用 --household 指定。</translation>
    </message>
    <message>
        <source>a spreadsheet has rounded this id; export the column again as text</source>
        <translation>此 ID 已被电子表格舍入；请将该列按文本重新导出</translation>
    </message>
    <message>
        <source>it is none of %1</source>
        <translation>不是以下任何值：%1</translation>
    </message>
    <message>
        <source>%1 is not an xlsx workbook, or it is damaged or protected by a password.</source>
        <translation>%1 不是 xlsx 工作簿，或者已损坏、受密码保护。</translation>
    </message>
    <message>
        <source>Row %1 of %2 has a formula that was never worked out; open the workbook and save it again.</source>
        <translation>%2 第 %1 行有从未计算过的公式；请打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>Row %1 of %2 is damaged.</source>
        <translation>%2 第 %1 行已损坏。</translation>
    </message>
    <message>
        <source>No place vanished with the last import of places.</source>
        <translation>上次导入地点时没有地点消失。</translation>
    </message>
    <message>
        <source>%1, with vanished places as closed</source>
        <translation>%1，消失的地点已记为关闭</translation>
    </message>
    <message>
        <source>Layers that cross every feature with every other, beside a deep network.</source>
        <translation>将所有特征两两交叉的交叉层，与深度网络并联。</translation>
    </message>
    <message>
        <source>Each need attends to the user&apos;s recent events that bear on it.</source>
        <translation>每种需求对用户近期的相关事件施加注意力。</translation>
    </message>
    <message>
        <source>The chance of each way, times that of the need by that way.</source>
        <translation>各履约方式的概率，乘以该方式下各需求的概率。</translation>
    </message>
    <message>
        <source>Four experts, which the need and the way each weigh by a gate of their own.</source>
        <translation>四个专家网络，需求和履约方式各用自己的门控为其加权。</translation>
    </message>
    <message>
        <source>Meituan&apos;s network: merged features and user preferences, with experts for the need and the way.</source>
        <translation>美团的网络：融合特征与用户偏好，并为需求和履约方式设置专家网络。</translation>
    </message>
    <message>
        <source>Also learn whether the order is delivered or in store.</source>
        <translation>同时学习订单是到家还是到店。</translation>
    </message>
    <message>
        <source>Add the ranker&apos;s scores, or a learned sum of the log shares; the paper adds none.</source>
        <translation>加上 ranker 的分数，或对数占比的可学习加权和；论文中不加。</translation>
    </message>
    <message>
        <source>The share of units left out of each step; the paper has none.</source>
        <translation>每步丢弃的单元比例；论文中不丢弃。</translation>
    </message>
    <message>
        <source>The length of each id&apos;s vector.</source>
        <translation>每个 ID 的向量长度。</translation>
    </message>
    <message>
        <source>The share of units left out of each step.</source>
        <translation>每步丢弃的单元比例。</translation>
    </message>
    <message>
        <source>One small network that scores each need from its own shares and recency.</source>
        <translation>一个小型网络，根据每种需求自身的占比和近期行为为其打分。</translation>
    </message>
    <message>
        <source>A baseline: what everyone orders in that period of the day.</source>
        <translation>基线：所有用户在该时段下的订单。</translation>
    </message>
    <message>
        <source>A baseline: what that user has ordered so far.</source>
        <translation>基线：该用户迄今下的订单。</translation>
    </message>
    <message>
        <source>Gradient-boosted trees on the same features.</source>
        <translation>基于相同特征的梯度提升树。</translation>
    </message>
    <message>
        <source>NEON, the ranker and LightGBM, weighted on the validation rows.</source>
        <translation>NEON、ranker 和 LightGBM 的组合，权重在验证样本上确定。</translation>
    </message>
    <message>
        <source>A linear model and a deep one, added together.</source>
        <translation>线性模型与深度模型相加。</translation>
    </message>
    <message>
        <source>Months since the last activity: the rule to beat. It needs no checks.</source>
        <translation>距上次活跃的月数，是模型要超越的基线规则。无需核查记录。</translation>
    </message>
    <message>
        <source>The TCN with LightGBM, weighted on held-out folds.</source>
        <translation>TCN 与 LightGBM 的组合，权重在各留出折上确定。</translation>
    </message>
    <message>
        <source>A stacked LSTM over the monthly series.</source>
        <translation>作用于月度序列的堆叠 LSTM。</translation>
    </message>
    <message>
        <source>One LSTM for popular places, and one for the rest.</source>
        <translation>热门地点用一个 LSTM，其余地点用另一个。</translation>
    </message>
    <message>
        <source>An LSTM, joined to a layer over the other features.</source>
        <translation>一个 LSTM，与处理其他特征的层相连。</translation>
    </message>
    <message>
        <source>One LSTM for the long sources and one for the recent, joined to the wide layer.</source>
        <translation>长期数据源和新近数据源各用一个 LSTM，再与 Wide 层相连。</translation>
    </message>
    <message>
        <source>Channels in each convolution.</source>
        <translation>每个卷积的通道数。</translation>
    </message>
    <message>
        <source>Residual blocks, each reaching three times as far back as the one before.</source>
        <translation>残差块的数量，每块的回看范围是前一块的三倍。</translation>
    </message>
    <message>
        <source>Causal convolutions with attention over the months, joined to the wide layer.</source>
        <translation>对各月施加注意力的因果卷积，与 Wide 层相连。</translation>
    </message>
    <message>
        <source>How hard the weights are pulled toward zero; 0 lets validation choose.</source>
        <translation>权重向零收缩的强度；0 表示由验证样本决定。</translation>
    </message>
    <message>
        <source>Weighs every month&apos;s evidence for each child&apos;s birth month.</source>
        <translation>综合每个月的证据，推断每个孩子的出生月份。</translation>
    </message>
    <message>
        <source>Alibaba&apos;s method: months that agree are fused, and the best supported track answers.</source>
        <translation>阿里巴巴的方法：融合结论一致的月份，以证据最多的轨迹作为结果。</translation>
    </message>
    <message>
        <source>A baseline: the latest child-related month alone.</source>
        <translation>基线：只看最近一个有母婴相关事件的月份。</translation>
    </message>
    <message>
        <source>Training, epoch %1 of %2</source>
        <translation>正在训练第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Growing trees</source>
        <translation>正在生成树</translation>
    </message>
    <message>
        <source>Rounds of boosting, at most.</source>
        <translation>提升的最大轮数。</translation>
    </message>
    <message>
        <source>How much each tree counts.</source>
        <translation>每棵树的权重。</translation>
    </message>
    <message>
        <source>The most leaves in a tree.</source>
        <translation>每棵树的最大叶子数。</translation>
    </message>
    <message>
        <source>The fewest rows in a leaf.</source>
        <translation>每个叶子的最少样本数。</translation>
    </message>
    <message>
        <source>How strongly a leaf&apos;s value is drawn toward zero.</source>
        <translation>叶子值向零收缩的强度。</translation>
    </message>
    <message>
        <source>The share of the features that each tree sees.</source>
        <translation>每棵树使用的特征比例。</translation>
    </message>
    <message>
        <source>The share of the rows that each tree sees.</source>
        <translation>每棵树使用的样本比例。</translation>
    </message>
    <message>
        <source>The most values that an id may have for the trees to read it.</source>
        <translation>ID 的取值不超过此数量时，树才会使用它。</translation>
    </message>
    <message>
        <source>About the most rows that the trees learn from.</source>
        <translation>树用于训练的大致样本数上限。</translation>
    </message>
    <message>
        <source>Imports, trains and scores for Lifelens.</source>
        <translation>Lifelens 的导入、训练和打分工具。</translation>
    </message>
    <message>
        <source>Write JSON lines; the last is the result.</source>
        <translation>输出 JSON 行，最后一行为结果。</translation>
    </message>
    <message>
        <source>Use at most this many cores.</source>
        <translation>最多使用的 CPU 核数。</translation>
    </message>
    <message>
        <source>%1; see --help.</source>
        <translation>%1；请参阅 --help。</translation>
    </message>
    <message>
        <source>This experiment is simulated.</source>
        <translation>此实验为模拟数据。</translation>
    </message>
    <message>
        <source>Show an experiment&apos;s lifts, with their intervals.</source>
        <translation>显示实验的提升度及其区间。</translation>
    </message>
    <message>
        <source>The bucket that the others are compared with.</source>
        <translation>作为对照组的分桶。</translation>
    </message>
    <message>
        <source>A bucket&apos;s intended share, such as control=90. By default they are equal.</source>
        <translation>分桶的预期占比，如 control=90。默认各桶相等。</translation>
    </message>
    <message>
        <source>Show each need too. --out and --json always have them.</source>
        <translation>同时显示各需求的结果。--out 和 --json 始终包含这些结果。</translation>
    </message>
    <message>
        <source>Keep the control and the split, for the window and for next time.</source>
        <translation>保存对照组和分流比例，供窗口和下次使用。</translation>
    </message>
    <message>
        <source>Give a run a note.</source>
        <translation>为运行添加备注。</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>已保存备注。</translation>
    </message>
    <message>
        <source>The run&apos;s name.</source>
        <translation>运行的名称。</translation>
    </message>
    <message>
        <source>In place of the one that it has; none removes that.</source>
        <translation>替换现有备注；不填则删除备注。</translation>
    </message>
    <message>
        <source>Score a dataset as it is now with a run&apos;s model, as a child run.</source>
        <translation>用某个运行的模型为数据集的当前数据打分，生成子运行。</translation>
    </message>
    <message>
        <source>Made the run %1: %2.</source>
        <translation>已创建运行%1：%2。</translation>
    </message>
    <message>
        <source>The run whose model scores.</source>
        <translation>提供打分模型的运行。</translation>
    </message>
    <message>
        <source>The child run&apos;s name.</source>
        <translation>子运行的名称。</translation>
    </message>
    <message>
        <source>Keep the places that the newest places file lacks, as closed.</source>
        <translation>保留最新 places 文件中缺少的地点，并记为已关闭。</translation>
    </message>
    <message>
        <source>%1 is not a date of the form YYYY-MM-DD.</source>
        <translation>%1不是 YYYY-MM-DD 格式的日期。</translation>
    </message>
    <message>
        <source>Places kept as closed: %1.</source>
        <translation>已保留并记为关闭的地点：%1 个。</translation>
    </message>
    <message>
        <source>The day by which they had closed.</source>
        <translation>这些地点最晚的关闭日期。</translation>
    </message>
    <message>
        <source>The workspace&apos;s folder.</source>
        <translation>工作区所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 (use --common-rows).</source>
        <translation>%1（请使用 --common-rows）。</translation>
    </message>
    <message>
        <source>A star marks a clear difference from the reference.</source>
        <translation>星号表示与基准有显著差异。</translation>
    </message>
    <message>
        <source>Compare runs with the first, with intervals and a verdict.</source>
        <translation>将各运行与第一个对比，给出区间和结论。</translation>
    </message>
    <message>
        <source>The runs; those that differ only in their seeds count as their mean.</source>
        <translation>要对比的运行；仅种子不同的运行按均值计。</translation>
    </message>
    <message>
        <source>Score them on the test rows that they all have.</source>
        <translation>在它们共有的测试样本上评估。</translation>
    </message>
    <message>
        <source>Also write every figure, by slice too, as a table.</source>
        <translation>同时将全部指标（含各切片）写成表。</translation>
    </message>
    <message>
        <source>Standard output cannot carry both CSV and --json; give --out a file.</source>
        <translation>标准输出不能同时输出 CSV 和 --json；请为 --out 指定文件。</translation>
    </message>
    <message>
        <source>%1 (use %2).</source>
        <translation>%1（请使用 %2）</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>from</source>
        <translation>自</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>empty days</source>
        <translation>无数据天数</translation>
    </message>
    <message>
        <source>List the tables, how well they match, and what each study lacks.</source>
        <translation>列出各表、表间匹配情况以及各课题缺少的数据。</translation>
    </message>
    <message>
        <source>Checking the tables</source>
        <translation>正在检查表</translation>
    </message>
    <message>
        <source>There are no datasets yet.</source>
        <translation>还没有数据集。</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Say what to delete, with --data or --run.</source>
        <translation>请用 --data 或 --run 指定要删除的内容。</translation>
    </message>
    <message>
        <source>Deleted. Its rows stay on disk for these runs, until they are deleted too: %1.</source>
        <translation>已删除。其数据会保留在磁盘上，直到以下运行也被删除：%1。</translation>
    </message>
    <message>
        <source>These runs depend on %1: %2; add --with-runs to delete them too.</source>
        <translation>以下运行依赖%1：%2；加上 --with-runs 可一并删除。</translation>
    </message>
    <message>
        <source>Delete a dataset, one of its tables, or a run.</source>
        <translation>删除数据集、其中的一张表或一个运行。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>值为空</translation>
    </message>
    <message>
        <source>Also delete the dataset&apos;s runs.</source>
        <translation>同时删除该数据集的运行。</translation>
    </message>
    <message>
        <source>The run to delete.</source>
        <translation>要删除的运行。</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>%1 has expired with a probability of %2.</source>
        <translation>%1已过期的概率为 %2。</translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation>就绪。</translation>
    </message>
    <message>
        <source>A question must be a JSON object on one line.</source>
        <translation>问题必须是写在一行内的 JSON 对象。</translation>
    </message>
    <message>
        <source>Say which place to explain, with --place.</source>
        <translation>请用 --place 指定要解释的地点。</translation>
    </message>
    <message>
        <source>%1 is not a run of needs or of places.</source>
        <translation>%1不是需求或地点课题的运行。</translation>
    </message>
    <message>
        <source>%1 is a model with no data; apply it to a dataset first.</source>
        <translation>%1是没有数据的模型；请先将它应用到数据集。</translation>
    </message>
    <message>
        <source>Ask a run what would be needed in one scene and why, or why a place is flagged.</source>
        <translation>查询某个场景下的需求及其原因，或某个地点被标记的原因。</translation>
    </message>
    <message>
        <source>One user&apos;s id; anyone by default.</source>
        <translation>某个用户的 ID；默认为任意用户。</translation>
    </message>
    <message>
        <source>The users of one profile group.</source>
        <translation>某个画像分组的用户。</translation>
    </message>
    <message>
        <source>From 0 to 23.</source>
        <translation>0 至 23。</translation>
    </message>
    <message>
        <source>From 1, Monday, to 7.</source>
        <translation>1（周一）至 7。</translation>
    </message>
    <message>
        <source>The day is a holiday.</source>
        <translation>当天是节假日。</translation>
    </message>
    <message>
        <source>Where they are; by default, where they usually are.</source>
        <translation>用户所在区域；默认为其常在区域。</translation>
    </message>
    <message>
        <source>A type of weather; by default, as it usually is.</source>
        <translation>天气类型；默认为通常的天气。</translation>
    </message>
    <message>
        <source>For a run of places, the id of one.</source>
        <translation>地点的 ID，用于地点课题的运行。</translation>
    </message>
    <message>
        <source>Answer questions that come as JSON lines on standard input.</source>
        <translation>回答标准输入中以 JSON 行给出的问题。</translation>
    </message>
    <message>
        <source>Write the features that a run&apos;s model sees.</source>
        <translation>写出某个运行的模型所用的特征。</translation>
    </message>
    <message>
        <source>Rows of features written: %1.</source>
        <translation>已写出特征：%1 行。</translation>
    </message>
    <message>
        <source>Another dataset; by default, the tables that the run read.</source>
        <translation>另一个数据集；默认使用该运行读取过的表。</translation>
    </message>
    <message>
        <source>This household&apos;s months run from %1 to %2.</source>
        <translation>此家庭的月份范围为 %1 至 %2。</translation>
    </message>
    <message>
        <source>Rows written: %1.</source>
        <translation>已写出 %1 行。</translation>
    </message>
    <message>
        <source>Replay one household of a stages run.</source>
        <translation>回放人生阶段运行中的一个家庭。</translation>
    </message>
    <message>
        <source>The stages run.</source>
        <translation>人生阶段课题的运行。</translation>
    </message>
    <message>
        <source>Its user_id.</source>
        <translation>家庭的 user_id。</translation>
    </message>
    <message>
        <source>Replay by this model in place of the run&apos;s.</source>
        <translation>改用此模型回放，而不用该运行的模型。</translation>
    </message>
    <message>
        <source>Write the events and weights behind that month instead.</source>
        <translation>改为写出该月背后的事件和权重。</translation>
    </message>
    <message>
        <source>%1 is not of the form %2.</source>
        <translation>%1不符合 %2 的格式。</translation>
    </message>
    <message>
        <source>%1 has no header, so its columns were taken by position.</source>
        <translation>%1 没有表头，已按位置识别各列。</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>未导入的列：%1。</translation>
    </message>
    <message>
        <source>The first rows by hour: %1.</source>
        <translation>开头各行的小时分布：%1。</translation>
    </message>
    <message>
        <source>Rows read: %1; kept: %2; rejected: %3.</source>
        <translation>读取 %1 行，保留 %2 行，拒绝 %3 行。</translation>
    </message>
    <message>
        <source>Already in the table, and skipped: %1.</source>
        <translation>表中已有并跳过：%1 行。</translation>
    </message>
    <message>
        <source>Already in the table: %1.</source>
        <translation>表中已有：%1 行。</translation>
    </message>
    <message>
        <source>Replaced by a later row: %1.</source>
        <translation>被后面的行替换：%1 行。</translation>
    </message>
    <message>
        <source>Rows now in %1 of %2: %3.</source>
        <translation>%2的 %1 表现有 %3 行。</translation>
    </message>
    <message>
        <source>They replace the earlier table, which undo brings back.</source>
        <translation>原表已被替换，可用 undo 恢复。</translation>
    </message>
    <message>
        <source>They have dates only, so there will be no views by hour.</source>
        <translation>数据只有日期，因此没有按小时的视图。</translation>
    </message>
    <message>
        <source>Places that have vanished since then: %1; close-vanished keeps them as closed.</source>
        <translation>此后消失的地点：%1 个；close-vanished 可保留它们并记为已关闭。</translation>
    </message>
    <message>
        <source>Copy files into a dataset as one table.</source>
        <translation>将文件复制到数据集中，合为一张表。</translation>
    </message>
    <message>
        <source>Give a role to a column, by name or position; with no column, leave the role out.</source>
        <translation>按名称或位置为列指定角色；不指定列则不使用该角色。</translation>
    </message>
    <message>
        <source>Give a role one value in every row.</source>
        <translation>为某个角色在所有行填入同一个值。</translation>
    </message>
    <message>
        <source>Read one value as another, as in status:I=closed.</source>
        <translation>将一个值读作另一个值，如 status:I=closed。</translation>
    </message>
    <message>
        <source>Never copy this column in.</source>
        <translation>始终不导入此列。</translation>
    </message>
    <message>
        <source>Do not start from the choices made for the last file with these columns.</source>
        <translation>不沿用上次导入同列名文件时的选择。</translation>
    </message>
    <message>
        <source>Add to the table instead of replacing it.</source>
        <translation>追加到表中，而不是替换。</translation>
    </message>
    <message>
        <source>Such as GB18030 or Windows-1252; UTF-8 by default.</source>
        <translation>如 GB18030 或 Windows-1252；默认为 UTF-8。</translation>
    </message>
    <message>
        <source>The zone of times with no offset, if it is not the dataset&apos;s.</source>
        <translation>不带偏移量的时间所属的时区（与数据集时区不同时指定）。</translation>
    </message>
    <message>
        <source>How to read a date such as 3/4/2012.</source>
        <translation>如何解读 3/4/2012 这样的日期。</translation>
    </message>
    <message>
        <source>How to read a number such as 1,234.</source>
        <translation>如何解读 1,234 这样的数字。</translation>
    </message>
    <message>
        <source>The sheet of a workbook, or the table of a SQLite file.</source>
        <translation>工作簿中的工作表，或 SQLite 文件中的表。</translation>
    </message>
    <message>
        <source>The line of the header, or 0 if there is none.</source>
        <translation>表头所在的行号；没有表头则为 0。</translation>
    </message>
    <message>
        <source>Import the good rows, and keep the bad ones to look at.</source>
        <translation>导入正常行，并保留错误行以供查看。</translation>
    </message>
    <message>
        <source>Show how the first rows would be read, and import nothing.</source>
        <translation>只显示开头各行的读取结果，不执行导入。</translation>
    </message>
    <message>
        <source>The new run&apos;s name.</source>
        <translation>新运行的名称。</translation>
    </message>
    <message>
        <source>UTF-8 by default.</source>
        <translation>默认为 UTF-8。</translation>
    </message>
    <message>
        <source>For instants in UTC; the dataset&apos;s by default.</source>
        <translation>用于换算 UTC 时间；默认为数据集的时区。</translation>
    </message>
    <message>
        <source>Take a trained model out as one file, or bring one in.</source>
        <translation>将训练好的模型导出为单个文件，或导入模型。</translation>
    </message>
    <message>
        <source>Write a run&apos;s model as a safetensors file.</source>
        <translation>将运行的模型写成 safetensors 文件。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写出 %1。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写出的文件。</translation>
    </message>
    <message>
        <source>Bring a model file in, as a run that can be applied.</source>
        <translation>导入模型文件，生成可应用的运行。</translation>
    </message>
    <message>
        <source>Imported %1, a %2 model of %3; apply it to a dataset.</source>
        <translation>已导入%1（%3 课题的 %2 模型）；请将它应用到数据集。</translation>
    </message>
    <message>
        <source>A file that `model export` wrote.</source>
        <translation>由 `model export` 写出的文件。</translation>
    </message>
    <message>
        <source>Cannot load the models: %1</source>
        <translation>无法加载模型：%1</translation>
    </message>
    <message>
        <source>List the models and their settings.</source>
        <translation>列出模型及其参数。</translation>
    </message>
    <message>
        <source>%1 Takes %2.</source>
        <translation>%1取值：%2。</translation>
    </message>
    <message>
        <source>Write a run&apos;s predictions, or score another dataset with it.</source>
        <translation>写出运行的预测，或用它为另一个数据集打分。</translation>
    </message>
    <message>
        <source>Predictions written: %1.</source>
        <translation>已写出预测：%1 条。</translation>
    </message>
    <message>
        <source>All rows, which is the default, or only the test rows.</source>
        <translation>全部样本（默认），或仅测试样本。</translation>
    </message>
    <message>
        <source>%1 is more than the whole page; write 0.25 or 25%.</source>
        <translation>%1超过了整个页面；请写成 0.25 或 25%。</translation>
    </message>
    <message>
        <source>Judged by %1.</source>
        <translation>评估依据：%1。</translation>
    </message>
    <message>
        <source>Weights, as set: %1.</source>
        <translation>权重（手动设置）：%1。</translation>
    </message>
    <message>
        <source>Weights, fitted on validation: %1.</source>
        <translation>权重（在验证样本上拟合）：%1。</translation>
    </message>
    <message>
        <source>Weights without the model: %1.</source>
        <translation>不用模型时的权重：%1。</translation>
    </message>
    <message>
        <source>%1 gets from %2 to %3 of a page.</source>
        <translation>%1占页面的 %2 至 %3。</translation>
    </message>
    <message>
        <source>The worst mismatches:
%1</source>
        <translation>最严重的错配：
%1</translation>
    </message>
    <message>
        <source>Guess-you-like, with a boost of %1:
%2</source>
        <translation>猜你喜欢（加权系数 %1）：
%2</translation>
    </message>
    <message>
        <source>Pop-ups:
%1</source>
        <translation>弹窗：
%1</translation>
    </message>
    <message>
        <source>Name a run, or for quotas without a model give --data.</source>
        <translation>请指定运行；若要查看不用模型的配额，请指定 --data。</translation>
    </message>
    <message>
        <source>Writing rows</source>
        <translation>正在写出数据</translation>
    </message>
    <message>
        <source>Compare quotas with real orders, and export them.</source>
        <translation>对比配额与实际订单，并导出配额。</translation>
    </message>
    <message>
        <source>A run of the needs study. With none, give --data.</source>
        <translation>需求课题的运行。若不指定，请给出 --data。</translation>
    </message>
    <message>
        <source>Weights of model, candidates, supply and orders, such as model=80,supply=20. Shares that are not named get none.</source>
        <translation>model、candidates、supply 和 orders 的权重，如 model=80,supply=20。未列出的来源权重为 0。</translation>
    </message>
    <message>
        <source>The least of a page that a need gets, such as hotel=5%.</source>
        <translation>某个需求在页面中的占比下限，如 hotel=5%。</translation>
    </message>
    <message>
        <source>The most of a page that a need gets.</source>
        <translation>某个需求在页面中的占比上限。</translation>
    </message>
    <message>
        <source>The hours at which periods start, such as 0,5,9,11,13,17,20.</source>
        <translation>各时段的起始小时，如 0,5,9,11,13,17,20。</translation>
    </message>
    <message>
        <source>Guess-you-like&apos;s factor for the likelier way.</source>
        <translation>猜你喜欢对更可能的履约方式所用的加权系数。</translation>
    </message>
    <message>
        <source>The length of a final list.</source>
        <translation>最终列表的长度。</translation>
    </message>
    <message>
        <source>A condition of the filter, such as day_kind=weekend or hour=11-13.</source>
        <translation>筛选条件，如 day_kind=weekend 或 hour=11-13。</translation>
    </message>
    <message>
        <source>Start from the defaults and fitted weights, not from what was saved.</source>
        <translation>从默认值和拟合权重开始，不使用已保存的设置。</translation>
    </message>
    <message>
        <source>What --out gets; by default the quotas of each period.</source>
        <translation>--out 写出的内容；默认为各时段的配额。</translation>
    </message>
    <message>
        <source>Whose audience; by default the top need&apos;s.</source>
        <translation>导出哪种弹窗的受众；默认为首选需求的受众。</translation>
    </message>
    <message>
        <source>Leave less likely users out of the audience.</source>
        <translation>从受众中排除概率低于此值的用户。</translation>
    </message>
    <message>
        <source>Rename a run, or a dataset, whose runs follow it.</source>
        <translation>重命名运行或数据集；数据集的运行会随之更新。</translation>
    </message>
    <message>
        <source>Renamed.</source>
        <translation>已重命名。</translation>
    </message>
    <message>
        <source>Say what to rename, with --data or --run.</source>
        <translation>请用 --data 或 --run 指定要重命名的内容。</translation>
    </message>
    <message>
        <source>Renamed. These runs follow it: %1.</source>
        <translation>已重命名。以下运行已随之更新：%1。</translation>
    </message>
    <message>
        <source>The run to rename.</source>
        <translation>要重命名的运行。</translation>
    </message>
    <message>
        <source>The new name.</source>
        <translation>新名称。</translation>
    </message>
    <message>
        <source>Wrote the log of decisions.</source>
        <translation>已写出判定日志。</translation>
    </message>
    <message>
        <source>Places written: %1.</source>
        <translation>已写出地点：%1 个。</translation>
    </message>
    <message>
        <source>%1 is not a place of the run %2, so nothing was decided.</source>
        <translation>%1不是运行%2中的地点，因此未作任何判定。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的判定</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>对方的判定</translation>
    </message>
    <message>
        <source>Theirs were taken.</source>
        <translation>已采用对方的判定。</translation>
    </message>
    <message>
        <source>Yours were kept; --conflicts theirs takes the others.</source>
        <translation>已保留你的判定；用 --conflicts theirs 可采用对方的判定。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>分档</translation>
    </message>
    <message>
        <source>Last active</source>
        <translation>最近活跃</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1 (audit)</source>
        <translation>%1（抽检）</translation>
    </message>
    <message>
        <source>Shown: %1 of %2. Decided: %3. Not yet settled: %4 expired, %5 to review, %6 open.</source>
        <translation>显示 %1 个，共 %2 个。已判定 %3 个。尚未确定：过期档 %4 个，复核档 %5 个，营业档 %6 个。</translation>
    </message>
    <message>
        <source>List flagged places, decide on them, and share the work.</source>
        <translation>列出被标记的地点，作出判定，并与同事分工。</translation>
    </message>
    <message>
        <source>A run of places; the dataset&apos;s chosen one by default.</source>
        <translation>地点课题的运行；默认为数据集当前选定的运行。</translation>
    </message>
    <message>
        <source>Which places; the queue by default.</source>
        <translation>要列出哪些地点；默认为队列。</translation>
    </message>
    <message>
        <source>Words in the id, the name or the category.</source>
        <translation>ID、名称或类目中包含的词。</translation>
    </message>
    <message>
        <source>Only this category.</source>
        <translation>仅限此类目。</translation>
    </message>
    <message>
        <source>Only the first so many.</source>
        <translation>仅限前若干个。</translation>
    </message>
    <message>
        <source>A .csv, .xlsx, .parquet or .geojson file, or - for CSV on standard output.</source>
        <translation>.csv、.xlsx、.parquet 或 .geojson 文件；- 表示将 CSV 写到标准输出。</translation>
    </message>
    <message>
        <source>Write every entry of the log.</source>
        <translation>写出日志的全部记录。</translation>
    </message>
    <message>
        <source>A place to decide on; give it again for more.</source>
        <translation>要判定的地点；可重复指定多个。</translation>
    </message>
    <message>
        <source>What you found; undecided takes it back.</source>
        <translation>你的判定结果；undecided 表示撤回。</translation>
    </message>
    <message>
        <source>A note on the decision.</source>
        <translation>判定的备注。</translation>
    </message>
    <message>
        <source>Who decided; your account&apos;s name by default.</source>
        <translation>判定人；默认为你的账户名。</translation>
    </message>
    <message>
        <source>Write a batch for a colleague; it leaves your queue.</source>
        <translation>写出一批地点移交给同事；它们将离开你的队列。</translation>
    </message>
    <message>
        <source>Take in a colleague&apos;s decisions.</source>
        <translation>合并同事的判定。</translation>
    </message>
    <message>
        <source>That file&apos;s encoding, if not UTF-8.</source>
        <translation>该文件的编码（不是 UTF-8 时指定）。</translation>
    </message>
    <message>
        <source>Whose decision stands where they differ; yours by default.</source>
        <translation>判定冲突时以谁为准；默认以你为准。</translation>
    </message>
    <message>
        <source>Move the start of the review band.</source>
        <translation>调整复核档的起点。</translation>
    </message>
    <message>
        <source>Move the start of the expired band; 2 empties it.</source>
        <translation>调整过期档的起点；设为 2 则清空该档。</translation>
    </message>
    <message>
        <source>Go back to the run&apos;s own.</source>
        <translation>恢复为运行自带的阈值。</translation>
    </message>
    <message>
        <source>Write the association rules between needs that a run mined.</source>
        <translation>写出运行挖掘到的需求间关联规则。</translation>
    </message>
    <message>
        <source>Rules written: %1.</source>
        <translation>已写出规则：%1 条。</translation>
    </message>
    <message>
        <source>List the runs.</source>
        <translation>列出运行。</translation>
    </message>
    <message>
        <source>run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>study</source>
        <translation>课题</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>There are no runs yet.</source>
        <translation>还没有运行。</translation>
    </message>
    <message>
        <source>Make a simulated city, as the dataset &quot;sample&quot;.</source>
        <translation>生成一座模拟城市，存为数据集“sample”。</translation>
    </message>
    <message>
        <source>Made %1 simulated events as the dataset %2.</source>
        <translation>已生成 %1 条模拟事件，存为数据集%2。</translation>
    </message>
    <message>
        <source>How many events.</source>
        <translation>事件数量。</translation>
    </message>
    <message>
        <source>How many places; by default, a few thousand.</source>
        <translation>地点数量；默认为几千个。</translation>
    </message>
    <message>
        <source>The same seed gives the same city.</source>
        <translation>相同的种子会生成相同的城市。</translation>
    </message>
    <message>
        <source>Give --enters or --in one of the run&apos;s stages: %1.</source>
        <translation>请为 --enters 或 --in 指定该运行的一个阶段：%1。</translation>
    </message>
    <message>
        <source>Households written: %1.</source>
        <translation>已写出家庭：%1 个。</translation>
    </message>
    <message>
        <source>List the known households that enter a stage, or are in it.</source>
        <translation>列出进入或处于某个阶段的已识别家庭。</translation>
    </message>
    <message>
        <source>Those whose chance of it first reaches --at-least.</source>
        <translation>处于该阶段的概率首次达到 --at-least 的家庭。</translation>
    </message>
    <message>
        <source>Those whose chance of it is --at-least.</source>
        <translation>处于该阶段的概率不低于 --at-least 的家庭。</translation>
    </message>
    <message>
        <source>The month after the run&apos;s last by default.</source>
        <translation>默认为运行最后一个月的次月。</translation>
    </message>
    <message>
        <source>The chance, in per cent.</source>
        <translation>概率，以百分数表示。</translation>
    </message>
    <message>
        <source>Runs trained: %1. They have no test rows to compare them on.</source>
        <translation>已训练 %1 个运行。它们没有可供对比的测试样本。</translation>
    </message>
    <message>
        <source>needs, stages or places.</source>
        <translation>needs、stages 或 places。</translation>
    </message>
    <message>
        <source>Such as 0,1,2; each variant counts as their mean.</source>
        <translation>如 0,1,2；每个变体按各种子的均值计。</translation>
    </message>
    <message>
        <source>Train a model with each combination of some settings and seeds, and compare.</source>
        <translation>用参数和种子的每种组合分别训练模型，并加以对比。</translation>
    </message>
    <message>
        <source>The study&apos;s first by default.</source>
        <translation>默认为该课题的第一个模型。</translation>
    </message>
    <message>
        <source>What the runs&apos; names start with.</source>
        <translation>运行名称的前缀。</translation>
    </message>
    <message>
        <source>A setting, with the values to try.</source>
        <translation>参数及要尝试的取值。</translation>
    </message>
    <message>
        <source>Train every model and ablation of a study, and lay the results out as a table.</source>
        <translation>训练某个课题的全部模型和消融变体，并将结果列成表。</translation>
    </message>
    <message>
        <source>Write a table out, with its columns under their role names.</source>
        <translation>导出一张表，以角色名作为列名。</translation>
    </message>
    <message>
        <source>Write the rows that its last import rejected instead.</source>
        <translation>改为写出上次导入时被拒绝的行。</translation>
    </message>
    <message>
        <source>Write an empty table of a kind, to fill in.</source>
        <translation>写出某种类型的空表，供填写。</translation>
    </message>
    <message>
        <source>Wrote the template.</source>
        <translation>已写出模板。</translation>
    </message>
    <message>
        <source>Features from: %1.</source>
        <translation>特征来源：%1。</translation>
    </message>
    <message>
        <source>Trained %1 in %2 s: %3.</source>
        <translation>%1训练完成，用时 %2 秒：%3。</translation>
    </message>
    <message>
        <source>Train a model on a dataset, as a new run.</source>
        <translation>在数据集上训练模型，生成新的运行。</translation>
    </message>
    <message>
        <source>The study, such as needs.</source>
        <translation>课题，如 needs。</translation>
    </message>
    <message>
        <source>One of those that `models` lists; the study&apos;s first by default.</source>
        <translation>`models` 列出的模型之一；默认为该课题的第一个模型。</translation>
    </message>
    <message>
        <source>Start from that run&apos;s model, settings and seed.</source>
        <translation>沿用该运行的模型、参数和种子。</translation>
    </message>
    <message>
        <source>The same seed, threads and processor give the same run.</source>
        <translation>种子、线程数和处理器相同时，运行结果相同。</translation>
    </message>
    <message>
        <source>Change one of the settings that `models` lists.</source>
        <translation>修改 `models` 列出的某个参数。</translation>
    </message>
    <message>
        <source>Take back a table&apos;s last import or append.</source>
        <translation>撤销一张表的上次导入或追加。</translation>
    </message>
    <message>
        <source>Undone. Rows now in the table: %1.</source>
        <translation>已撤销。表中现有 %1 行。</translation>
    </message>
    <message>
        <source>Add the months appended since a stages run, as a new run.</source>
        <translation>加入人生阶段运行之后追加的月份，生成新的运行。</translation>
    </message>
    <message>
        <source>Made %1: in %2, %3 of %4 households are known.</source>
        <translation>已创建%1：%2，%4 个家庭中已识别 %3 个。</translation>
    </message>
    <message>
        <source>The stages run to go on from.</source>
        <translation>要接续的人生阶段运行。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2.</source>
        <translation>--%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>A .png, .svg or .pdf picture; its data as .csv, .xlsx or .parquet; or - for CSV.</source>
        <translation>.png、.svg 或 .pdf 图片；.csv、.xlsx 或 .parquet 数据；- 表示输出 CSV。</translation>
    </message>
    <message>
        <source>The dataset; needed if there are several and no run is named.</source>
        <translation>数据集；有多个数据集且未指定运行时必填。</translation>
    </message>
    <message>
        <source>Start from a view that was saved in the window.</source>
        <translation>从窗口中保存的视图开始。</translation>
    </message>
    <message>
        <source>Filter, as in hour=11-13, weekday=6-7 or need=hotel. May be repeated.</source>
        <translation>筛选条件，如 hour=11-13、weekday=6-7 或 need=hotel。可重复指定。</translation>
    </message>
    <message>
        <source>real (the default), predicted or difference.</source>
        <translation>real（默认）、predicted 或 difference。</translation>
    </message>
    <message>
        <source>Show numbers of orders, not shares.</source>
        <translation>显示订单数，而不是占比。</translation>
    </message>
    <message>
        <source>test or all; predictions use the test rows by default.</source>
        <translation>test 或 all；预测默认使用测试样本。</translation>
    </message>
    <message>
        <source>For a chart of life stages; the run&apos;s last by default.</source>
        <translation>用于人生阶段图表；默认为运行的最后一个月。</translation>
    </message>
    <message>
        <source>For a chart of one household&apos;s life stages.</source>
        <translation>用于单个家庭的人生阶段图表。</translation>
    </message>
    <message>
        <source>Use the dark theme.</source>
        <translation>使用深色主题。</translation>
    </message>
    <message>
        <source>Name one workspace; see --help.</source>
        <translation>请指定一个工作区；参阅 --help。</translation>
    </message>
    <message>
        <source>Name the file to write with --out.</source>
        <translation>请用 --out 指定要写出的文件。</translation>
    </message>
    <message>
        <source>Name a dataset with --data; the workspace has %1.</source>
        <translation>请用 --data 指定数据集；工作区中有：%1。</translation>
    </message>
    <message>
        <source>%1 is not a %2 run of that dataset.</source>
        <translation>%1不是该数据集的 %2 运行。</translation>
    </message>
    <message>
        <source>The workspace&apos;s folder; the last one by default.</source>
        <translation>工作区所在的文件夹；默认为上次打开的工作区。</translation>
    </message>
    <message>
        <source>The page to start on.</source>
        <translation>启动时显示的页面。</translation>
    </message>
    <message>
        <source>A taxonomy can have at most %1 needs.</source>
        <translation>需求映射表最多只能有 %1 种需求。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Every day has rows.</source>
        <translation>每天都有数据。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Days with no rows: %1. The longest gaps: %2.</source>
        <translation>无数据的天数：%1。最长的缺口：%2。</translation>
    </message>
    <message>
        <source>Days with no rows: %1 (%2).</source>
        <translation>无数据的天数：%1（%2）。</translation>
    </message>
    <message>
        <source>Rows over time</source>
        <translation>行数随时间的变化</translation>
    </message>
    <message>
        <source>This table has no dates.</source>
        <translation>此表没有日期。</translation>
    </message>
    <message>
        <source>Rows by hour</source>
        <translation>各小时的行数</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>These rows have no times of day.</source>
        <translation>这些行没有具体时刻。</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Share of rows with no value</source>
        <translation>缺失值的行占比</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1，区间下界</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1，区间上界</translation>
    </message>
    <message>
        <source>orders</source>
        <translation>所含订单数</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>%1 pp</source>
        <translation>%1 pp</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MiB for areas.</source>
        <translation>%1 超过了区域文件 %2 MiB 的大小限制。</translation>
    </message>
    <message>
        <source>%1 is not GeoJSON with polygons in it.</source>
        <translation>%1 不是包含多边形的 GeoJSON。</translation>
    </message>
    <message>
        <source>%1 is not in degrees of longitude and latitude; export it as WGS 84.</source>
        <translation>%1 的坐标不是经纬度；请按 WGS 84 导出。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Week from</source>
        <translation>周起始日</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Events whose user has a profile</source>
        <translation>用户有画像的事件</translation>
    </message>
    <message>
        <source>Events whose item is known</source>
        <translation>商品已知的事件</translation>
    </message>
    <message>
        <source>Events whose venue is a known place</source>
        <translation>商户为已知地点的事件</translation>
    </message>
    <message>
        <source>Births whose household has events</source>
        <translation>家庭有事件的出生记录</translation>
    </message>
    <message>
        <source>Candidates whose user has events</source>
        <translation>用户有事件的候选商品</translation>
    </message>
    <message>
        <source>Activity of a known place</source>
        <translation>属于已知地点的活跃数据</translation>
    </message>
    <message>
        <source>Checks of a known place</source>
        <translation>属于已知地点的核查记录</translation>
    </message>
    <message>
        <source>Checks of a place with activity</source>
        <translation>地点有活跃数据的核查记录</translation>
    </message>
    <message>
        <source>No id in %1, such as %2, is among those in %3, such as %4; import the right table, or delete that one.</source>
        <translation>%1 中的 ID（如%2）都不在 %3 的 ID（如%4）之中；请导入正确的表，或删除该表。</translation>
    </message>
    <message>
        <source>Purchases with a need</source>
        <translation>有对应需求的购买</translation>
    </message>
    <message>
        <source>No purchase has a need; import a taxonomy that names the events&apos; categories, or map them on the Data page.</source>
        <translation>所有购买都没有对应的需求；请导入涵盖事件类目的需求映射表，或在“数据”页面中指定。</translation>
    </message>
    <message>
        <source>Events with weather</source>
        <translation>有天气数据的事件</translation>
    </message>
    <message>
        <source>The weather covers none of the events&apos; times and cities; import the right table, or delete that one.</source>
        <translation>天气数据未覆盖任何事件的时间和城市；请导入正确的表，或删除该表。</translation>
    </message>
    <message>
        <source>%1: %2 (%3 of %4).</source>
        <translation>%1：%2（%3/%4）。</translation>
    </message>
    <message>
        <source>Lacks %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>Has all its data.</source>
        <translation>数据齐全。</translation>
    </message>
    <message>
        <source>Has enough data; would gain from %1.</source>
        <translation>数据已够用；补充以下数据效果更好：%1。</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>items or places that give the events a category</source>
        <translation>能为事件提供类目的商品表或地点表</translation>
    </message>
    <message>
        <source>a taxonomy</source>
        <translation>需求映射表</translation>
    </message>
    <message>
        <source>times of day</source>
        <translation>具体时刻</translation>
    </message>
    <message>
        <source>areas or coordinates</source>
        <translation>区域或坐标</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>holidays</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>Life stages</source>
        <translation>人生阶段</translation>
    </message>
    <message>
        <source>births, or events with titles</source>
        <translation>出生记录或带标题的事件</translation>
    </message>
    <message>
        <source>births</source>
        <translation>出生记录</translation>
    </message>
    <message>
        <source>activity, or events with a venue</source>
        <translation>活跃数据或带商户的事件</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>核查记录</translation>
    </message>
    <message>
        <source>%1 is not a facet of these orders; they have %2.</source>
        <translation>%1不是这些订单的维度；可用的维度有：%2。</translation>
    </message>
    <message>
        <source>No order has %1 as its %2.</source>
        <translation>没有 %2 为%1的订单。</translation>
    </message>
    <message>
        <source>There are no predictions yet; train a model first.</source>
        <translation>还没有预测；请先训练模型。</translation>
    </message>
    <message>
        <source>%1 is not a number, or a range of numbers, from %2 to %3.</source>
        <translation>%1不是 %2 至 %3 之间的数字或数字范围。</translation>
    </message>
    <message>
        <source>%1 is not a date, or a range such as 2024-01-01..2024-01-31.</source>
        <translation>%1不是日期，也不是 2024-01-01..2024-01-31 这样的日期范围。</translation>
    </message>
    <message>
        <source>%1 is not of the form FACET=VALUE.</source>
        <translation>%1不符合 FACET=VALUE 的格式。</translation>
    </message>
    <message>
        <source>%1 is not an H3 hexagon.</source>
        <translation>%1不是 H3 网格。</translation>
    </message>
    <message>
        <source>%1 hexagons</source>
        <translation>%1 个网格</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Kind of day</source>
        <translation>日期类型</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>履约方式</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1°S</source>
        <translation>南纬 %1°</translation>
    </message>
    <message>
        <source>%1°N</source>
        <translation>北纬 %1°</translation>
    </message>
    <message>
        <source>%1°W</source>
        <translation>西经 %1°</translation>
    </message>
    <message>
        <source>%1°E</source>
        <translation>东经 %1°</translation>
    </message>
    <message>
        <source>%1 as it was for run %2</source>
        <translation>%1（运行 %2 当时的数据）</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1，运行 %2</translation>
    </message>
    <message>
        <source>%1 (a random split, which is optimistic)</source>
        <translation>%1（随机划分，结果偏乐观）</translation>
    </message>
    <message>
        <source>Needs by hour</source>
        <translation>各小时的需求</translation>
    </message>
    <message>
        <source>Through the day</source>
        <translation>全天走势</translation>
    </message>
    <message>
        <source>These orders have dates but no hours.</source>
        <translation>这些订单只有日期，没有具体时刻。</translation>
    </message>
    <message>
        <source>Weekday and hour</source>
        <translation>星期与小时</translation>
    </message>
    <message>
        <source>All day; there are no hours</source>
        <translation>全天（没有具体时刻）</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>These orders have no coordinates.</source>
        <translation>这些订单没有坐标。</translation>
    </message>
    <message>
        <source>Areas, ranked</source>
        <translation>区域排名</translation>
    </message>
    <message>
        <source>The busiest areas</source>
        <translation>订单最多的区域</translation>
    </message>
    <message>
        <source>These orders have no areas or coordinates.</source>
        <translation>这些订单没有区域或坐标。</translation>
    </message>
    <message>
        <source>Needs side by side</source>
        <translation>需求对比</translation>
    </message>
    <message>
        <source>Predicted less real</source>
        <translation>预测减实际</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>订单数</translation>
    </message>
    <message>
        <source>Share of orders</source>
        <translation>订单占比</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Real share</source>
        <translation>实际占比</translation>
    </message>
    <message>
        <source>Predicted share</source>
        <translation>预测占比</translation>
    </message>
    <message>
        <source>Predicted less real share</source>
        <translation>预测减实际占比</translation>
    </message>
    <message>
        <source>Real orders</source>
        <translation>实际订单</translation>
    </message>
    <message>
        <source>Predicted orders</source>
        <translation>预测订单</translation>
    </message>
    <message>
        <source>Predicted less real orders</source>
        <translation>预测减实际订单</translation>
    </message>
    <message>
        <source>%1, against pinned</source>
        <translation>%1（对比固定项）</translation>
    </message>
    <message>
        <source>Need with the widest gap</source>
        <translation>差距最大的需求</translation>
    </message>
    <message>
        <source>Leading need</source>
        <translation>首位需求</translation>
    </message>
    <message>
        <source>%1: the chosen needs</source>
        <translation>%1：所选需求</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No test order matches the filter.</source>
        <translation>没有符合筛选条件的测试订单。</translation>
    </message>
    <message>
        <source>No order matches the filter.</source>
        <translation>没有符合筛选条件的订单。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>There is not enough memory for this job.</source>
        <translation>内存不足，无法完成此任务。</translation>
    </message>
    <message>
        <source>Something went wrong inside Lifelens: %1</source>
        <translation>Lifelens 内部出错：%1</translation>
    </message>
    <message>
        <source>%1 (mean of %2 seeds)</source>
        <translation>%1（%2 个种子的均值）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>%1 are runs of different studies.</source>
        <translation>%1是不同课题的运行。</translation>
    </message>
    <message>
        <source>%1 choose among different answers, so their figures do not compare.</source>
        <translation>%1的可选答案不同，指标无法对比。</translation>
    </message>
    <message>
        <source>These runs have no test row in common; apply them to the same data first.</source>
        <translation>这些运行没有共同的测试样本；请先将它们应用到相同的数据。</translation>
    </message>
    <message>
        <source>These runs were tested on different rows, so their figures do not compare. They have %1 of up to %2 in common, and can be scored on those.</source>
        <translation>这些运行的测试样本不同，指标无法对比。它们各有至多 %2 条样本，其中 %1 条是共有的，可在这些样本上评估。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在对比</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>applied from</source>
        <translation>父运行</translation>
    </message>
    <message>
        <source>setting %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>On the %1 test rows that these runs have in common.</source>
        <translation>基于这些运行共有的 %1 条测试样本。</translation>
    </message>
    <message>
        <source>On %1 test rows.</source>
        <translation>基于 %1 条测试样本。</translation>
    </message>
    <message>
        <source>The 95% intervals resample their %1 %2, and do not cover the luck of a seed.</source>
        <translation>95% 区间由其中 %1 个%2重采样得到，不包含种子带来的随机性。</translation>
    </message>
    <message>
        <source>A random split is optimistic.</source>
        <translation>随机划分的结果偏乐观。</translation>
    </message>
    <message>
        <source>The data is simulated.</source>
        <translation>数据为模拟数据。</translation>
    </message>
    <message>
        <source>the reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>样本太少，无法判断</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>无显著差异</translation>
    </message>
    <message>
        <source>clearly better</source>
        <translation>显著更好</translation>
    </message>
    <message>
        <source>clearly worse</source>
        <translation>显著更差</translation>
    </message>
    <message>
        <source>These test rows have nothing to break them down by.</source>
        <translation>这些测试样本没有可供细分的维度。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（按%2）</translation>
    </message>
    <message>
        <source>%1 less %2; an interval that crosses zero is no clear difference.</source>
        <translation>%1 减去 %2；区间跨过零表示无显著差异。</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>各运行</translation>
    </message>
    <message>
        <source>Difference in %1</source>
        <translation>%1 的差值</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>%1. Each row is a true answer.</source>
        <translation>%1。每行对应一个真实答案。</translation>
    </message>
    <message>
        <source>Likeliest answer</source>
        <translation>最可能的答案</translation>
    </message>
    <message>
        <source>Share of the row</source>
        <translation>行内占比</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>How often an answer came true, less the probability that it was given. Below zero, a run is too sure.</source>
        <translation>答案的实际发生率减去模型给出的概率。低于零表示该运行过于自信。</translation>
    </message>
    <message>
        <source>Probability given</source>
        <translation>给出的概率</translation>
    </message>
    <message>
        <source>Came true, less given</source>
        <translation>实际发生率减给出的概率</translation>
    </message>
    <message>
        <source>%1–%2%</source>
        <translation>%1–%2%</translation>
    </message>
    <message>
        <source>Importance of the feature groups</source>
        <translation>特征组的重要性</translation>
    </message>
    <message>
        <source>How much the log loss of held-out rows rises when a group is taken from other rows.</source>
        <translation>将一组特征换成其他样本的值后，留出样本的对数损失上升多少。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>特征组</translation>
    </message>
    <message>
        <source>Rise in log loss</source>
        <translation>对数损失的增幅</translation>
    </message>
    <message>
        <source>It is measured as a model is trained, and these runs have none.</source>
        <translation>重要性在训练模型时测量，这些运行没有此项数据。</translation>
    </message>
    <message>
        <source>Epoch, or round of trees</source>
        <translation>训练轮次或树的轮数</translation>
    </message>
    <message>
        <source>No curve was recorded.</source>
        <translation>没有记录曲线。</translation>
    </message>
    <message>
        <source>A row of the predictions gives every answer a probability of zero.</source>
        <translation>预测中有一行所有答案的概率都为零。</translation>
    </message>
    <message>
        <source>A sweep can make at most %1 runs.</source>
        <translation>一次参数扫描最多生成 %1 个运行。</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1，种子 %2</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1，第 %2 个，共 %3 个</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>There is no user %1.</source>
        <translation>没有用户%1。</translation>
    </message>
    <message>
        <source>User %1, after %2 orders</source>
        <translation>用户 %1，已有 %2 笔订单</translation>
    </message>
    <message>
        <source>The mean of the users behind %1 orders</source>
        <translation>%1 笔订单对应用户的均值</translation>
    </message>
    <message>
        <source>No user has %1 as their %2.</source>
        <translation>没有%2为%1的用户。</translation>
    </message>
    <message>
        <source>The mean of %1 of the %2 users whose %3 is %4</source>
        <translation>%3 为 %4 的 %2 个用户中 %1 个的均值</translation>
    </message>
    <message>
        <source>There is no area %1.</source>
        <translation>没有区域%1。</translation>
    </message>
    <message>
        <source>There is no weather %1.</source>
        <translation>没有天气类型%1。</translation>
    </message>
    <message>
        <source>The hour must be from 0 to 23, and the weekday from 1 to 7.</source>
        <translation>小时必须为 0 至 23，星期必须为 1 至 7。</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>用户身份</translation>
    </message>
    <message>
        <source>The hour</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>The weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Use what other users of the same profile, time and place ordered.</source>
        <translation>使用画像、时间和地点相同的其他用户的订单。</translation>
    </message>
    <message>
        <source>Use the hour, the day, the place, the weather and the travel state.</source>
        <translation>使用小时、日期、地点、天气和出行状态。</translation>
    </message>
    <message>
        <source>Use the habit and recency features that the paper does not have.</source>
        <translation>使用论文中没有的习惯特征和近期行为特征。</translation>
    </message>
    <message>
        <source>Sort accuracy: 1 if the true need ranks first, and 0 if it ranks last.</source>
        <translation>排序准确率：真实需求排第一时为 1，排最后时为 0。</translation>
    </message>
    <message>
        <source>SA over the orders that were delivered.</source>
        <translation>到家订单的 SA。</translation>
    </message>
    <message>
        <source>SA over the orders in store.</source>
        <translation>到店订单的 SA。</translation>
    </message>
    <message>
        <source>Top 1</source>
        <translation>Top 1</translation>
    </message>
    <message>
        <source>How often the likeliest need was the true one.</source>
        <translation>最可能的需求恰为真实需求的比例。</translation>
    </message>
    <message>
        <source>The mean surprise at the true need; lower is better.</source>
        <translation>真实需求的平均负对数概率；越低越好。</translation>
    </message>
    <message>
        <source>Saving predictions</source>
        <translation>正在保存预测</translation>
    </message>
    <message>
        <source>%1 is not a list of rising hours from 0 to 23, such as %2.</source>
        <translation>%1不是 0 至 23 之间递增的小时列表（如 %2）。</translation>
    </message>
    <message>
        <source>No purchase of %1 has a need yet; give its categories needs in the taxonomy.</source>
        <translation>%1中的购买都还没有对应的需求；请在需求映射表中为类目指定需求。</translation>
    </message>
    <message>
        <source>The model was trained on times of day, and the events of %1 have only dates.</source>
        <translation>模型训练时用到了具体时刻，而%1的事件只有日期。</translation>
    </message>
    <message>
        <source>No purchase of %1 has one of the model&apos;s needs.</source>
        <translation>%1中没有任何购买属于该模型的需求。</translation>
    </message>
    <message>
        <source>Every order is from the time that the model learned from, so none tests it.</source>
        <translation>所有订单都在模型的训练时间范围内，因此没有可用于测试的订单。</translation>
    </message>
    <message>
        <source>Training takes at least %1 purchases that have a need, and this dataset has %2.</source>
        <translation>训练至少需要 %1 条有对应需求的购买，而此数据集只有 %2 条。</translation>
    </message>
    <message>
        <source>Too many purchases have the time %1 to split them by time; import a longer stretch, or set split to random.</source>
        <translation>时间为 %1 的购买太多，无法按时间划分；请导入更长时间的数据，或将 split 设为 random。</translation>
    </message>
    <message>
        <source>The taxonomy and the events name more than %1 needs together, which is the limit.</source>
        <translation>需求映射表和事件中的需求合计超过了 %1 种的上限。</translation>
    </message>
    <message>
        <source>What they would need</source>
        <translation>可能的需求</translation>
    </message>
    <message>
        <source>%1 · %2 by delivery</source>
        <translation>%1 · 到家占 %2</translation>
    </message>
    <message>
        <source>What drove %1</source>
        <translation>%1 的影响因素</translation>
    </message>
    <message>
        <source>Each bar is what the probability owes to one part of the scene: its change when that part alone is taken from other, real orders. The bars need not add up.</source>
        <translation>每个条形表示场景中一个因素对概率的贡献，即仅将该因素换成其他实际订单的值时概率的变化。各条形之和不一定等于总变化。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>因素</translation>
    </message>
    <message>
        <source>Change in probability</source>
        <translation>概率变化</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>营业</translation>
    </message>
    <message>
        <source>No place is safe to expire unseen: there are too few checks and audits to measure precision.</source>
        <translation>没有地点可以不经复核就判为过期：核查和抽检太少，无法衡量精确率。</translation>
    </message>
    <message>
        <source>That is short of the target of %1.</source>
        <translation>这未达到 %1 的目标。</translation>
    </message>
    <message>
        <source>The expired band is switched off, or no held-out place reaches it.</source>
        <translation>过期档已停用，或没有留出地点达到该档。</translation>
    </message>
    <message>
        <source>The review band cannot start above the expired band.</source>
        <translation>复核档的起点不能高于过期档。</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>仍在营业</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>已移交</translation>
    </message>
    <message>
        <source>demolished</source>
        <translation>已拆除</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已搬迁</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已更名</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, by %2 on %3</source>
        <translation>%1，由 %2 于 %3 判定</translation>
    </message>
    <message>
        <source>There is no dataset %1 any more, so the decision was not saved.</source>
        <translation>数据集%1已不存在，因此判定未保存。</translation>
    </message>
    <message>
        <source>odds ×%1</source>
        <translation>几率 ×%1</translation>
    </message>
    <message>
        <source>odds ÷%1</source>
        <translation>几率 ÷%1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>地点 %1</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>A typical neighbour</source>
        <translation>周边典型地点</translation>
    </message>
    <message>
        <source>A typical place</source>
        <translation>典型地点</translation>
    </message>
    <message>
        <source>This place</source>
        <translation>此地点</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>created</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>first seen</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>核实</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The activity allows a date from %1 to %2, and not %3.</source>
        <translation>活跃数据允许的日期为 %1 至 %2，不能是 %3。</translation>
    </message>
    <message>
        <source>Reading places</source>
        <translation>正在读取地点</translation>
    </message>
    <message>
        <source>Summarising areas and categories</source>
        <translation>正在汇总区域和类目</translation>
    </message>
    <message>
        <source>A random %1 of the checked places is enough to learn from, and the rest is not used.</source>
        <translation>从已核查的地点中随机抽取 %1 已足够训练，其余未使用。</translation>
    </message>
    <message>
        <source>There is no place to hand over.</source>
        <translation>没有可移交的地点。</translation>
    </message>
    <message>
        <source>A batch must be a table that can come back: .csv, .xlsx or .parquet.</source>
        <translation>批次必须是能够再导入的表：.csv、.xlsx 或 .parquet。</translation>
    </message>
    <message>
        <source>New decisions: %1. Already known: %2. Left blank: %3. Conflicts: %4.</source>
        <translation>新判定 %1 条，已有 %2 条，留空 %3 条，冲突 %4 条。</translation>
    </message>
    <message>
        <source>Skipped as no place of this run: %1, such as %2.</source>
        <translation>因不是此运行中的地点而跳过：%1 条，如%2。</translation>
    </message>
    <message>
        <source>No id in %1, such as %2, is a place of the run %3.</source>
        <translation>%1 中的 ID（如%2）都不是运行%3中的地点。</translation>
    </message>
    <message>
        <source>No activity is on record.</source>
        <translation>没有活跃记录。</translation>
    </message>
    <message>
        <source>It was active in the latest month, %1.</source>
        <translation>最近一个月（%1）仍然活跃。</translation>
    </message>
    <message>
        <source>Nothing since %1, though a source has been missing for some of that time.</source>
        <translation>自 %1 之后没有活跃记录，但其间有数据源缺失。</translation>
    </message>
    <message>
        <source>Nothing in the month since %1.</source>
        <translation>自 %1 之后的一个月没有活跃记录。</translation>
    </message>
    <message>
        <source>Nothing in the %1 months since %2.</source>
        <translation>自 %2 之后的 %1 个月没有活跃记录。</translation>
    </message>
    <message>
        <source>No source shows it active in these three years.</source>
        <translation>这三年里没有任何数据源显示它活跃。</translation>
    </message>
    <message>
        <source>Active in %1 of the %2 months to %3; the last quarter is at %4 of that level.</source>
        <translation>截至 %3 的 %2 个月中有 %1 个月活跃；最近一个季度为该水平的 %4。</translation>
    </message>
    <message>
        <source>%1 is not a place of this run.</source>
        <translation>%1不是此运行中的地点。</translation>
    </message>
    <message>
        <source>Nobody has verified it.</source>
        <translation>从未有人核实。</translation>
    </message>
    <message>
        <source>It was last found open in %1.</source>
        <translation>最近一次确认营业是在 %1。</translation>
    </message>
    <message>
        <source>Its age is not known.</source>
        <translation>存续时长未知。</translation>
    </message>
    <message>
        <source>It dates from %1.</source>
        <translation>始于 %1。</translation>
    </message>
    <message>
        <source>It has no category.</source>
        <translation>没有类目。</translation>
    </message>
    <message>
        <source>Its category is %1.</source>
        <translation>类目为%1。</translation>
    </message>
    <message>
        <source>Its attributes, against those of open places.</source>
        <translation>其属性与营业地点的差异。</translation>
    </message>
    <message>
        <source>Of the places around it, %1 were active in the latest month.</source>
        <translation>周边地点中有 %1 在最近一个月活跃。</translation>
    </message>
    <message>
        <source>Another place started at the same spot in %1.</source>
        <translation>同一位置在 %1 出现了另一个地点。</translation>
    </message>
    <message>
        <source>Nearby places of its category: %1, of which %2 are under a year old.</source>
        <translation>附近有 %1 个同类目地点，其中 %2 个存续不满一年。</translation>
    </message>
    <message>
        <source>Its part of the map.</source>
        <translation>它在地图上所处的位置。</translation>
    </message>
    <message>
        <source>It has no position.</source>
        <translation>没有位置信息。</translation>
    </message>
    <message>
        <source>The activity has more than %1 sources; import it again with fewer.</source>
        <translation>活跃数据的数据源超过 %1 个；请减少后重新导入。</translation>
    </message>
    <message>
        <source>No place has any activity; import activity, or events with a venue_id.</source>
        <translation>所有地点都没有活跃数据；请导入活跃数据，或带 venue_id 的事件。</translation>
    </message>
    <message>
        <source>The activity has none of the model&apos;s sources, such as %1.</source>
        <translation>活跃数据中没有模型所用的任何数据源（如%1）。</translation>
    </message>
    <message>
        <source>The activity from %1 on looks incomplete, so it was left out; set date=%2 to use it.</source>
        <translation>%1 起的活跃数据似乎不完整，已被排除；如需使用，请设置 date=%2。</translation>
    </message>
    <message>
        <source>%1 is not a run of the places study.</source>
        <translation>%1不是地点课题的运行。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>CTR</source>
        <translation>CTR</translation>
    </message>
    <message>
        <source>CVR</source>
        <translation>CVR</translation>
    </message>
    <message>
        <source>CTCVR</source>
        <translation>CTCVR</translation>
    </message>
    <message>
        <source>Orders per user</source>
        <translation>人均订单数</translation>
    </message>
    <message>
        <source>Order value per user</source>
        <translation>人均订单金额</translation>
    </message>
    <message>
        <source>Dislikes per visitor</source>
        <translation>每访客负反馈数</translation>
    </message>
    <message>
        <source>Dislikes per view</source>
        <translation>每曝光负反馈数</translation>
    </message>
    <message>
        <source>First-time buyers</source>
        <translation>首购用户</translation>
    </message>
    <message>
        <source>An A/B test needs at least two buckets, and the table has %1.</source>
        <translation>A/B 实验至少需要两个分桶，而表中只有 %1 个。</translation>
    </message>
    <message>
        <source>The ab-test table has %1 buckets, and the limit is %2.</source>
        <translation>ab-test 表有 %1 个分桶，上限为 %2 个。</translation>
    </message>
    <message>
        <source>The ab-test table has %1 needs, and the limit is %2.</source>
        <translation>ab-test 表有 %1 种需求，上限为 %2 种。</translation>
    </message>
    <message>
        <source>Every user of the bucket %1 is in another bucket too, so the buckets cannot be compared.</source>
        <translation>分桶%1的所有用户同时也在其他分桶中，因此无法对比。</translation>
    </message>
    <message>
        <source>%1 has %2 of the users, not %3</source>
        <translation>%1的用户占 %2，而不是 %3</translation>
    </message>
    <message>
        <source>The buckets&apos; sizes do not fit the intended split: %1. Unless that split is wrong, users were assigned or logged unevenly, and the lifts cannot be trusted.</source>
        <translation>各分桶的规模与预期分流比例不符：%1。除非该比例有误，否则说明用户分配或日志记录不均，提升度不可信。</translation>
    </message>
    <message>
        <source>Users who are in more than one bucket are left out: %1.</source>
        <translation>已排除同时属于多个分桶的用户：%1 个。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2%1 个</translation>
    </message>
    <message>
        <source>Users: %1. The control is %2.</source>
        <translation>用户：%1。对照组为%2。</translation>
    </message>
    <message>
        <source>Give a weight to at least one share that has data: %1.</source>
        <translation>请至少为一个有数据的占比来源设置权重：%1。</translation>
    </message>
    <message>
        <source>%1 is judged by the %2 orders of its own hours, areas and dates.</source>
        <translation>%1按其自身覆盖的小时、区域和日期内的 %2 笔订单评估。</translation>
    </message>
    <message>
        <source>Mean KLD is %1 without a model; chance alone would give %2.</source>
        <translation>不用模型时平均 KLD 为 %1；仅随机波动就会产生 %2。</translation>
    </message>
    <message>
        <source>%1 simulated test orders</source>
        <translation>%1 笔模拟测试订单</translation>
    </message>
    <message>
        <source>%1 test orders</source>
        <translation>%1 笔测试订单</translation>
    </message>
    <message>
        <source>%1, split at random, which is optimistic</source>
        <translation>%1（随机划分，结果偏乐观）</translation>
    </message>
    <message>
        <source>There are no test orders to judge quotas by.</source>
        <translation>没有可用于评估配额的测试订单。</translation>
    </message>
    <message>
        <source>The orders have no times of day, so the whole day is one period.</source>
        <translation>订单没有具体时刻，因此全天算作一个时段。</translation>
    </message>
    <message>
        <source>No test order has a list of candidates for its user from that time or before, so their share drops out.</source>
        <translation>所有测试订单的用户在下单时及之前都没有候选列表，因此不计候选占比。</translation>
    </message>
    <message>
        <source>The supply table has the areas of %1 of the test orders; the others take its totals.</source>
        <translation>supply 表覆盖了 %1 的测试订单所在的区域；其余订单使用该表的总量。</translation>
    </message>
    <message>
        <source>%1 is not a need; the needs are %2.</source>
        <translation>%1不是需求；现有需求为：%2。</translation>
    </message>
    <message>
        <source>Reading orders</source>
        <translation>正在读取订单</translation>
    </message>
    <message>
        <source>A final list needs a candidates table, and the dataset %1 has none.</source>
        <translation>最终列表需要 candidates 表，而数据集%1中没有。</translation>
    </message>
    <message>
        <source>Guess-you-like needs a run, to say which way is likelier.</source>
        <translation>猜你喜欢需要一个运行来判断哪种履约方式更可能。</translation>
    </message>
    <message>
        <source>Guess-you-like needs both ways: some needs met by delivery, and some in store.</source>
        <translation>猜你喜欢需要两种履约方式：既有到家的需求，也有到店的需求。</translation>
    </message>
    <message>
        <source>Hours %1</source>
        <translation>%1 时</translation>
    </message>
    <message>
        <source>Hours %1 in %2</source>
        <translation>%2，%1 时</translation>
    </message>
    <message>
        <source>%1: %2 has no quota at all, for %3 of %4 orders.</source>
        <translation>%1：%2 完全没有配额，却占 %4 笔订单的 %3。</translation>
    </message>
    <message>
        <source>%1: %2 gets too little, %3 of the page for %4 of %5 orders.</source>
        <translation>%1：%2 配额过少，占页面的 %3，却占 %5 笔订单的 %4。</translation>
    </message>
    <message>
        <source>%1: %2 gets too much, %3 of the page for %4 of %5 orders.</source>
        <translation>%1：%2 配额过多，占页面的 %3，却只占 %5 笔订单的 %4。</translation>
    </message>
    <message>
        <source>%1 This may be chance.</source>
        <translation>%1这可能是随机波动。</translation>
    </message>
    <message>
        <source>No row of the %1 table has one of the orders&apos; needs: it has %2, and they have needs such as %3.</source>
        <translation>%1 表中没有一行属于订单中的需求：表中是%2，而订单的需求是%3等。</translation>
    </message>
    <message>
        <source>Rows of the %1 table that have none of the orders&apos; needs, such as %2, are left out: %3.</source>
        <translation>已排除 %1 表中不属于任何订单需求的行（如%2）：%3 行。</translation>
    </message>
    <message>
        <source>The floor of %1, %2, is above its cap, %3.</source>
        <translation>%1的下限 %2 高于其上限 %3。</translation>
    </message>
    <message>
        <source>The floors add up to %1, which is more than the page.</source>
        <translation>下限合计为 %1，超过了整个页面。</translation>
    </message>
    <message>
        <source>The caps add up to %1, which cannot fill the page.</source>
        <translation>上限合计为 %1，无法填满页面。</translation>
    </message>
    <message>
        <source>%1 is not a name and a number from zero up, such as NAME=0.25 or NAME=25%.</source>
        <translation>%1不是名称加非负数的格式（如 NAME=0.25 或 NAME=25%）。</translation>
    </message>
    <message>
        <source>The hour&apos;s most popular need</source>
        <translation>该小时最热门的需求</translation>
    </message>
    <message>
        <source>The top need</source>
        <translation>首选需求</translation>
    </message>
    <message>
        <source>The top need never bought</source>
        <translation>未购买过的首选需求</translation>
    </message>
    <message>
        <source>Pop-ups need a run, to say which need is likeliest.</source>
        <translation>弹窗需要一个运行来判断哪种需求最可能。</translation>
    </message>
    <message>
        <source>Hours of the day</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>These quotas cover no order that passes the filter.</source>
        <translation>这些配额未覆盖任何符合筛选条件的订单。</translation>
    </message>
    <message>
        <source>Quota − real, %1</source>
        <translation>配额 − 实际，%1</translation>
    </message>
    <message>
        <source>KLD above noise</source>
        <translation>超出噪声水平的 KLD</translation>
    </message>
    <message>
        <source>KLD per period</source>
        <translation>各时段的 KLD</translation>
    </message>
    <message>
        <source>KLD (nats)</source>
        <translation>KLD（nat）</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <translation>噪声水平</translation>
    </message>
    <message>
        <source>Orders and quota by need</source>
        <translation>各需求的订单与配额</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>配额</translation>
    </message>
    <message>
        <source>Quota less real share</source>
        <translation>配额减实际占比</translation>
    </message>
    <message>
        <source>Quota − real (pp)</source>
        <translation>配额 − 实际（百分点）</translation>
    </message>
    <message>
        <source>Mismatch by area</source>
        <translation>各区域的错配</translation>
    </message>
    <message>
        <source>The orders have no coordinates.</source>
        <translation>订单没有坐标。</translation>
    </message>
    <message>
        <source>Areas, by mismatch times orders</source>
        <translation>区域排名（错配 × 订单数）</translation>
    </message>
    <message>
        <source>The orders have no areas.</source>
        <translation>订单没有区域。</translation>
    </message>
    <message>
        <source>Slots by need</source>
        <translation>各需求的坑位</translation>
    </message>
    <message>
        <source>Final lists: %1</source>
        <translation>最终列表：%1 个</translation>
    </message>
    <message>
        <source>Share of slots (%)</source>
        <translation>坑位占比（%）</translation>
    </message>
    <message>
        <source>By score alone</source>
        <translation>仅按分数</translation>
    </message>
    <message>
        <source>By quota</source>
        <translation>按配额</translation>
    </message>
    <message>
        <source>This user has no candidates.</source>
        <translation>此用户没有候选商品。</translation>
    </message>
    <message>
        <source>Guess-you-like by need</source>
        <translation>各需求的猜你喜欢</translation>
    </message>
    <message>
        <source>Boosted quota</source>
        <translation>加权后的配额</translation>
    </message>
    <message>
        <source>Estimated by replay</source>
        <translation>回放估算</translation>
    </message>
    <message>
        <source>Hit rate per period</source>
        <translation>各时段的命中率</translation>
    </message>
    <message>
        <source>Estimated by replay on the test orders</source>
        <translation>在测试订单上回放估算</translation>
    </message>
    <message>
        <source>Hit rate (%)</source>
        <translation>命中率（%）</translation>
    </message>
    <message>
        <source>Against %1, with 95% intervals</source>
        <translation>对比%1，附 95% 区间</translation>
    </message>
    <message>
        <source>Lift (%)</source>
        <translation>提升度（%）</translation>
    </message>
    <message>
        <source>All needs</source>
        <translation>全部需求</translation>
    </message>
    <message>
        <source>Lift: %1</source>
        <translation>提升度：%1</translation>
    </message>
    <message>
        <source>Quotas come from a run of the needs study, and %1 is one of %2.</source>
        <translation>配额来自需求课题的运行，而%1是 %2 课题的运行。</translation>
    </message>
    <message>
        <source>The run %1 is on the dataset %2, not %3.</source>
        <translation>运行%1属于数据集%2，而不是%3。</translation>
    </message>
    <message>
        <source>Judging quotas takes at least %1 purchases that have a need, and this dataset has %2.</source>
        <translation>评估配额至少需要 %1 条有对应需求的购买，而此数据集只有 %2 条。</translation>
    </message>
    <message>
        <source>Past orders by period</source>
        <translation>分时段历史订单</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>线上配额</translation>
    </message>
    <message>
        <source>Served: %1</source>
        <translation>线上配额：%1</translation>
    </message>
    <message>
        <source>%1 (earlier orders)</source>
        <translation>%1（较早的订单）</translation>
    </message>
    <message>
        <source>With the model</source>
        <translation>使用模型</translation>
    </message>
    <message>
        <source>Without the model</source>
        <translation>不用模型</translation>
    </message>
    <message>
        <source>The period %1 in the quotas table is not a range of whole hours, such as 5-8. If a spreadsheet turned it into a date, format that column as text.</source>
        <translation>quotas 表中的时段%1不是整点小时范围（如 5-8）。如果电子表格把它变成了日期，请将该列设为文本格式。</translation>
    </message>
    <message>
        <source>The quotas table has %1 versions, and the limit is %2.</source>
        <translation>quotas 表有 %1 个版本，上限为 %2 个。</translation>
    </message>
    <message>
        <source>The quotas table gives %1 two shares, %2 and %3, for the same hour, area, date and version; check for periods that overlap, or for a column that has no role.</source>
        <translation>quotas 表在相同的小时、区域、日期和版本下为%1给出了 %2 和 %3 两个占比；请检查时段是否重叠，或是否有列未指定角色。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>供给</translation>
    </message>
    <message>
        <source>Past orders</source>
        <translation>历史订单</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>分桶</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照组</translation>
    </message>
    <message>
        <source>In bucket</source>
        <translation>本桶</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>提升度</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>解读</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>not clear</source>
        <translation>不显著</translation>
    </message>
    <message>
        <source>KLD in hours</source>
        <translation>各时段 KLD</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Change by the model</source>
        <translation>模型带来的变化</translation>
    </message>
    <message>
        <source>Test orders</source>
        <translation>测试订单</translation>
    </message>
    <message>
        <source>A need that has orders gets no quota.</source>
        <translation>某个有订单的需求没有配额。</translation>
    </message>
    <message>
        <source>95% interval: %1
Noise floor: %2
Orders: %3</source>
        <translation>95% 区间：%1
噪声水平：%2
订单数：%3</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>加权前</translation>
    </message>
    <message>
        <source>Boosted</source>
        <translation>加权后</translation>
    </message>
    <message>
        <source>Share of the page on the need ordered</source>
        <translation>下单需求所占的页面比例</translation>
    </message>
    <message>
        <source>Mean KLD</source>
        <translation>平均 KLD</translation>
    </message>
    <message>
        <source>Orders met in the likelier way</source>
        <translation>以更可能的方式履约的订单</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>展示数</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中数</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>无法在 %1 中写入：%2。</translation>
    </message>
    <message>
        <source>The model file is damaged, at %1.</source>
        <translation>模型文件在%1处损坏。</translation>
    </message>
    <message>
        <source>%1 is not a Lifelens model file.</source>
        <translation>%1 不是 Lifelens 模型文件。</translation>
    </message>
    <message>
        <source>A newer Lifelens saved %1; update Lifelens to open it.</source>
        <translation>%1 由更新版本的 Lifelens 保存；请升级 Lifelens 后再打开。</translation>
    </message>
    <message>
        <source>The run %1 has not finished; its status is %2.</source>
        <translation>运行%1尚未完成，状态为 %2。</translation>
    </message>
    <message>
        <source>There is no run %1 in this workspace.</source>
        <translation>此工作区中没有运行%1。</translation>
    </message>
    <message>
        <source>There is no run %1, or it is still training.</source>
        <translation>运行%1不存在，或仍在训练。</translation>
    </message>
    <message>
        <source>There is already a run %1; choose another name.</source>
        <translation>已有名为%1的运行；请换一个名称。</translation>
    </message>
    <message>
        <source>The setting %1 cannot be %2; it takes %3.</source>
        <translation>参数 %1 不能为%2；取值：%3。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 至 %2 的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 至 %2 的数</translation>
    </message>
    <message>
        <source>%1 is not a setting of this model; its settings are %2.</source>
        <translation>%1不是此模型的参数；可用的参数有：%2。</translation>
    </message>
    <message>
        <source>%1 holds predictions that were made elsewhere, and has no model.</source>
        <translation>%1保存的是外部生成的预测，没有模型。</translation>
    </message>
    <message>
        <source>%1 is not a study that Lifelens can train; it has %2.</source>
        <translation>%1不是 Lifelens 可训练的课题；可用的课题有：%2。</translation>
    </message>
    <message>
        <source>a model with no data yet</source>
        <translation>尚无数据的模型</translation>
    </message>
    <message>
        <source>unvalidated, with no test rows to measure it on</source>
        <translation>未经验证，没有可用于评估的测试样本</translation>
    </message>
    <message>
        <source>%1 on %2 random test rows, which is optimistic</source>
        <translation>%1（%2 条随机测试样本，结果偏乐观）</translation>
    </message>
    <message>
        <source>%1 on %2 test rows</source>
        <translation>%1（%2 条测试样本）</translation>
    </message>
    <message>
        <source>%1 is not a model of %2; its models are %3.</source>
        <translation>%1不是 %2 课题的模型；可用的模型有：%3。</translation>
    </message>
    <message>
        <source>This workspace has a dataset %1 of your own; rename it first.</source>
        <translation>此工作区中已有你自己的数据集%1；请先将它重命名。</translation>
    </message>
    <message>
        <source>Simulating a city</source>
        <translation>正在模拟城市</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟生成</translation>
    </message>
    <message>
        <source>A child of %1 in births needs a birth_date, or a born_from that is not after its born_to.</source>
        <translation>births 表中%1的孩子需要有 birth_date，或有不晚于 born_to 的 born_from。</translation>
    </message>
    <message>
        <source>There are no births, and no title or search has a keyword with an age within the stages; import births, or add keywords.</source>
        <translation>没有出生记录，标题和搜索词中也没有月龄落在各阶段内的关键词；请导入出生记录，或添加关键词。</translation>
    </message>
    <message>
        <source>No household in births did anything while a child of its was from %1 to %2 months old; check the birth dates and the stages.</source>
        <translation>births 表中没有家庭在孩子 %1 至 %2 月龄期间有任何行为；请检查出生日期和阶段。</translation>
    </message>
    <message>
        <source>No labelled month has an age keyword or a child category; add keywords or child categories.</source>
        <translation>有标签的月份中都没有月龄关键词或母婴类目；请添加关键词或母婴类目。</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>The run %1 has no household %2.</source>
        <translation>运行%1中没有家庭%2。</translation>
    </message>
    <message>
        <source>No events, so the tracks only shift.</source>
        <translation>没有事件，轨迹仅作平移。</translation>
    </message>
    <message>
        <source>No events.</source>
        <translation>没有事件。</translation>
    </message>
    <message>
        <source>No child-related event, so the tracks only shift.</source>
        <translation>没有母婴相关事件，轨迹仅作平移。</translation>
    </message>
    <message>
        <source>No child-related event.</source>
        <translation>没有母婴相关事件。</translation>
    </message>
    <message>
        <source>Opens track %1.</source>
        <translation>新建轨迹 %1。</translation>
    </message>
    <message>
        <source>Fuses into track %1, whose count is now %2.</source>
        <translation>融合到轨迹 %1，其计数变为 %2。</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>轨迹 %1</translation>
    </message>
    <message>
        <source>Other tracks</source>
        <translation>其他轨迹</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The household is unknown; the likeliest stage is %1.</source>
        <translation>该家庭未识别；最可能的阶段是 %1。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>推断结果为 %1。</translation>
    </message>
    <message>
        <source>The answer is %1, with %2 children.</source>
        <translation>推断结果为 %1，有 %2 个孩子。</translation>
    </message>
    <message>
        <source>The truth is %1.</source>
        <translation>真实阶段为 %1。</translation>
    </message>
    <message>
        <source>Household %1</source>
        <translation>家庭 %1</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Month alone</source>
        <translation>仅看当月</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>%1 出生</translation>
    </message>
    <message>
        <source>The step of %1</source>
        <translation>%1 的推断步骤</translation>
    </message>
    <message>
        <source>Shifted tracks (×count), the month, the result</source>
        <translation>平移后的轨迹（×计数）、当月、结果</translation>
    </message>
    <message>
        <source>T%1 ×%2</source>
        <translation>轨迹 %1 ×%2</translation>
    </message>
    <message>
        <source>Nothing has spoken of a child yet.</source>
        <translation>还没有任何迹象表明有孩子。</translation>
    </message>
    <message>
        <source>Birth month</source>
        <translation>出生月份</translation>
    </message>
    <message>
        <source>Month of birth</source>
        <translation>出生月份</translation>
    </message>
    <message>
        <source>There is no child in %1.</source>
        <translation>%1 没有孩子。</translation>
    </message>
    <message>
        <source>80% within %1</source>
        <translation>80% 的概率落在 %1</translation>
    </message>
    <message>
        <source>The keyword %1 needs letters or digits, and on both sides of any &amp;.</source>
        <translation>关键词%1必须包含字母、汉字或数字，且每个 &amp; 的两侧都要有。</translation>
    </message>
    <message>
        <source>%1 is not a month; write it as 2024-03.</source>
        <translation>%1不是月份；请写成 2024-03 的格式。</translation>
    </message>
    <message>
        <source>The events table has no rows.</source>
        <translation>events 表没有数据。</translation>
    </message>
    <message>
        <source>The events run from %1 to %2, and the limit is %3 years; look for a mistyped date.</source>
        <translation>事件的时间跨度为 %1 至 %2，而上限为 %3 年；请检查是否有写错的日期。</translation>
    </message>
    <message>
        <source>This run is unvalidated: it learned from keywords alone. Import births to measure it.</source>
        <translation>此运行未经验证：它仅从关键词学习。导入出生记录后才能评估。</translation>
    </message>
    <message>
        <source>This run is unvalidated: too few households have births to spare any for testing.</source>
        <translation>此运行未经验证：有出生记录的家庭太少，无法留出测试样本。</translation>
    </message>
    <message>
        <source>Test households, in the months in which they did something</source>
        <translation>测试家庭，仅含有行为的月份</translation>
    </message>
    <message>
        <source>Household months</source>
        <translation>家庭月数</translation>
    </message>
    <message>
        <source>Stages by month</source>
        <translation>各月的阶段分布</translation>
    </message>
    <message>
        <source>Known households</source>
        <translation>已识别家庭</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 households are known to have a child</source>
        <translation>%1，%3 个家庭中有 %2 个已识别为有孩子</translation>
    </message>
    <message>
        <source>No household had child-related events in three months of twelve, so none is known.</source>
        <translation>没有家庭在十二个月中的三个月里有母婴相关事件，因此没有已识别家庭。</translation>
    </message>
    <message>
        <source>Flows from %1 to %2</source>
        <translation>%1 至 %2 的流转</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Households, from each row&apos;s stage</source>
        <translation>从各行阶段流出的家庭数</translation>
    </message>
    <message>
        <source>Entering a stage in %1</source>
        <translation>%1 进入各阶段的家庭</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Households</source>
        <translation>家庭</translation>
    </message>
    <message>
        <source>Macro precision</source>
        <translation>宏平均精确率</translation>
    </message>
    <message>
        <source>Macro recall</source>
        <translation>宏平均召回率</translation>
    </message>
    <message>
        <source>%1 by month</source>
        <translation>%1（按月份）</translation>
    </message>
    <message>
        <source>%1 by how busy the month was</source>
        <translation>%1（按当月事件数）</translation>
    </message>
    <message>
        <source>Events in the month</source>
        <translation>当月事件数</translation>
    </message>
    <message>
        <source>Truth against answer, %1</source>
        <translation>真实阶段与推断结果，%1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>推断结果</translation>
    </message>
    <message>
        <source>Test months, with each row&apos;s true stage</source>
        <translation>测试月数，各行为真实阶段</translation>
    </message>
    <message>
        <source>a year before</source>
        <translation>一年前</translation>
    </message>
    <message>
        <source>A segment of this run takes a month from %1 to %2.</source>
        <translation>此运行的人群月份须在 %1 至 %2 之间。</translation>
    </message>
    <message>
        <source>%1 needs both the month at which it starts and the month at which it ends.</source>
        <translation>%1需要同时有起始月龄和结束月龄。</translation>
    </message>
    <message>
        <source>The ages of %1 must be whole months, at most %2 from birth.</source>
        <translation>%1的月龄必须是整数，且距出生不超过 %2 个月。</translation>
    </message>
    <message>
        <source>%1 must end after it starts; its last month is the one before to_month.</source>
        <translation>%1的结束月龄必须大于起始月龄；其最后一个月是 to_month 的前一个月。</translation>
    </message>
    <message>
        <source>There must be from 2 to %1 stages, and there are %2.</source>
        <translation>阶段数必须为 2 至 %1 个，目前有 %2 个。</translation>
    </message>
    <message>
        <source>Every stage needs a name.</source>
        <translation>每个阶段都需要名称。</translation>
    </message>
    <message>
        <source>Two stages are named %1.</source>
        <translation>有两个阶段都叫%1。</translation>
    </message>
    <message>
        <source>The stage %1 ends at month %2, but the next, %3, starts at month %4; each stage must start where the one before it ends.</source>
        <translation>阶段%1在 %2 月龄结束，但下一阶段%3从 %4 月龄开始；每个阶段必须从上一阶段结束处开始。</translation>
    </message>
    <message>
        <source>The stages cover more than %1 months, which is the limit.</source>
        <translation>各阶段的总跨度超过了 %1 个月的上限。</translation>
    </message>
    <message>
        <source>it is a spreadsheet&apos;s error, and the value is lost</source>
        <translation>这是电子表格的错误值，原值已丢失</translation>
    </message>
    <message>
        <source>the row repeats the header</source>
        <translation>此行与表头重复</translation>
    </message>
    <message>
        <source>the row is a total of other rows</source>
        <translation>此行是其他行的合计</translation>
    </message>
    <message>
        <source>it is not a number</source>
        <translation>不是数字</translation>
    </message>
    <message>
        <source>it is below %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>it is outside %1 to %2</source>
        <translation>不在 %1 至 %2 的范围内</translation>
    </message>
    <message>
        <source>it is not a date that exists</source>
        <translation>不是有效日期</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写到标准输出：%1。</translation>
    </message>
    <message>
        <source>The name %1 must end in .csv, .parquet or .xlsx.</source>
        <translation>文件名 %1 必须以 .csv、.parquet 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1，第 %2 行，列 %3：%4</translation>
    </message>
    <message>
        <source>%1, line %2, column %3, value %4: %5</source>
        <translation>%1，第 %2 行，列 %3，值%4：%5</translation>
    </message>
    <message>
        <source>the folder</source>
        <translation>该文件夹</translation>
    </message>
    <message>
        <source>One row is bad, so nothing was imported.</source>
        <translation>有一行错误，因此未导入任何数据。</translation>
    </message>
    <message>
        <source>%1 rows are bad, so nothing was imported.</source>
        <translation>有 %1 行错误，因此未导入任何数据。</translation>
    </message>
    <message>
        <source>Every row is bad, so nothing was imported.</source>
        <translation>所有行都有错误，因此未导入任何数据。</translation>
    </message>
    <message>
        <source>%1 has no rows under its header.</source>
        <translation>%1 的表头下没有数据。</translation>
    </message>
    <message>
        <source>There are times of day in %1 and only dates in %2, so they cannot be joined.</source>
        <translation>%1 中有具体时刻，而 %2 中只有日期，因此无法合并。</translation>
    </message>
    <message>
        <source>The user or household</source>
        <translation>用户或家庭</translation>
    </message>
    <message>
        <source>When, in local time</source>
        <translation>发生时间（本地时间）</translation>
    </message>
    <message>
        <source>The first-level category</source>
        <translation>一级类目</translation>
    </message>
    <message>
        <source>The finest category</source>
        <translation>叶子类目</translation>
    </message>
    <message>
        <source>The living need</source>
        <translation>生活需求</translation>
    </message>
    <message>
        <source>How the need is met</source>
        <translation>需求的履约方式</translation>
    </message>
    <message>
        <source>The item or offer</source>
        <translation>商品或服务</translation>
    </message>
    <message>
        <source>The item&apos;s title</source>
        <translation>商品标题</translation>
    </message>
    <message>
        <source>The item&apos;s attributes</source>
        <translation>商品属性</translation>
    </message>
    <message>
        <source>The venue&apos;s latitude</source>
        <translation>商户的纬度</translation>
    </message>
    <message>
        <source>The venue&apos;s longitude</source>
        <translation>商户的经度</translation>
    </message>
    <message>
        <source>The district or zone</source>
        <translation>区域或商圈</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>The value of the order</source>
        <translation>订单金额</translation>
    </message>
    <message>
        <source>The first month of age</source>
        <translation>起始月龄</translation>
    </message>
    <message>
        <source>The month of age at which it ends</source>
        <translation>结束月龄</translation>
    </message>
    <message>
        <source>What the user did; a purchase if absent</source>
        <translation>用户的行为；缺省为购买</translation>
    </message>
    <message>
        <source>Whether the user is away from home</source>
        <translation>用户是否在异地</translation>
    </message>
    <message>
        <source>Orders and other behaviour, one row each</source>
        <translation>订单及其他行为，每条一行</translation>
    </message>
    <message>
        <source>The words searched for</source>
        <translation>搜索词</translation>
    </message>
    <message>
        <source>The shop or venue</source>
        <translation>门店或商户</translation>
    </message>
    <message>
        <source>The place where the user was</source>
        <translation>用户当时所在的地点</translation>
    </message>
    <message>
        <source>The user&apos;s latitude</source>
        <translation>用户的纬度</translation>
    </message>
    <message>
        <source>The user&apos;s longitude</source>
        <translation>用户的经度</translation>
    </message>
    <message>
        <source>What each item is</source>
        <translation>各商品的信息</translation>
    </message>
    <message>
        <source>The need that each category meets</source>
        <translation>各类目对应的需求</translation>
    </message>
    <message>
        <source>Profiles: every other column is an attribute</source>
        <translation>用户画像：其余各列均为属性</translation>
    </message>
    <message>
        <source>Where the user lives</source>
        <translation>用户的常住地</translation>
    </message>
    <message>
        <source>The weather by hour or by day</source>
        <translation>逐小时或逐日的天气</translation>
    </message>
    <message>
        <source>The temperature, in any one unit</source>
        <translation>气温，单位统一即可</translation>
    </message>
    <message>
        <source>The relative humidity</source>
        <translation>相对湿度</translation>
    </message>
    <message>
        <source>The wind&apos;s speed</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>Rain or snow</source>
        <translation>降雨量或降雪量</translation>
    </message>
    <message>
        <source>Such as clear or rain</source>
        <translation>如晴、雨</translation>
    </message>
    <message>
        <source>Public holidays and make-up workdays</source>
        <translation>法定节假日和调休工作日</translation>
    </message>
    <message>
        <source>The holiday&apos;s name</source>
        <translation>节假日名称</translation>
    </message>
    <message>
        <source>Yes for a make-up workday</source>
        <translation>调休工作日填“是”</translation>
    </message>
    <message>
        <source>How many venues or offers serve each need</source>
        <translation>各需求的商户数或商品数</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>The quotas that were really served</source>
        <translation>线上实际使用的配额</translation>
    </message>
    <message>
        <source>The need&apos;s share</source>
        <translation>该需求的占比</translation>
    </message>
    <message>
        <source>Hours of the day, such as 5-8</source>
        <translation>时段，如 5-8</translation>
    </message>
    <message>
        <source>The hour of the day</source>
        <translation>一天中的小时</translation>
    </message>
    <message>
        <source>Which set of quotas</source>
        <translation>配额的版本</translation>
    </message>
    <message>
        <source>Pre-ranked items for each user</source>
        <translation>各用户的粗排候选商品</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>An experiment&apos;s results for each user</source>
        <translation>各用户的实验结果</translation>
    </message>
    <message>
        <source>The user&apos;s group</source>
        <translation>用户所在的分桶</translation>
    </message>
    <message>
        <source>Times shown</source>
        <translation>曝光次数</translation>
    </message>
    <message>
        <source>Times clicked</source>
        <translation>点击次数</translation>
    </message>
    <message>
        <source>Orders placed</source>
        <translation>下单数</translation>
    </message>
    <message>
        <source>Times marked as unwanted</source>
        <translation>负反馈次数</translation>
    </message>
    <message>
        <source>Yes for a first-time buyer</source>
        <translation>首购用户填“是”</translation>
    </message>
    <message>
        <source>One row per child</source>
        <translation>每个孩子一行</translation>
    </message>
    <message>
        <source>The child&apos;s birthday</source>
        <translation>孩子的出生日期</translation>
    </message>
    <message>
        <source>The earliest that it can be</source>
        <translation>最早可能的出生日期</translation>
    </message>
    <message>
        <source>The latest that it can be</source>
        <translation>最晚可能的出生日期</translation>
    </message>
    <message>
        <source>Life stages, in months from birth</source>
        <translation>人生阶段，以月龄表示</translation>
    </message>
    <message>
        <source>The stage&apos;s name</source>
        <translation>阶段名称</translation>
    </message>
    <message>
        <source>Words that tell a child&apos;s age</source>
        <translation>能表明孩子月龄的词</translation>
    </message>
    <message>
        <source>The word or phrase</source>
        <translation>词或短语</translation>
    </message>
    <message>
        <source>Yes if it shows that a text is not about a child</source>
        <translation>若表明文本与孩子无关，填“是”</translation>
    </message>
    <message>
        <source>Corrections to the categories that show a child</source>
        <translation>对母婴类目的修正</translation>
    </message>
    <message>
        <source>Whether it shows a child</source>
        <translation>是否为母婴类目</translation>
    </message>
    <message>
        <source>Places on the map: every other column is an attribute</source>
        <translation>地图上的地点：其余各列均为属性</translation>
    </message>
    <message>
        <source>The place&apos;s name</source>
        <translation>地点名称</translation>
    </message>
    <message>
        <source>When it was added</source>
        <translation>创建日期</translation>
    </message>
    <message>
        <source>When a person last found it open</source>
        <translation>最近一次人工确认营业的日期</translation>
    </message>
    <message>
        <source>When it closed</source>
        <translation>关闭日期</translation>
    </message>
    <message>
        <source>How much it matters</source>
        <translation>重要程度</translation>
    </message>
    <message>
        <source>Signs of life by place and month: every other number column is a source</source>
        <translation>各地点每月的活跃迹象：其余每个数值列都是一个数据源</translation>
    </message>
    <message>
        <source>The month, or any date in it</source>
        <translation>月份，或该月内的任意日期</translation>
    </message>
    <message>
        <source>Where the sign comes from</source>
        <translation>活跃迹象的数据源</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>What people found when they checked a place</source>
        <translation>人工核查地点的结果</translation>
    </message>
    <message>
        <source>The day of the check</source>
        <translation>核查日期</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>核查结果</translation>
    </message>
    <message>
        <source>%1 is not a kind of table; the kinds are %2.</source>
        <translation>%1不是表类型；可用的类型有：%2。</translation>
    </message>
    <message>
        <source>The column %1 of %2 is to be ignored, so it cannot be %3.</source>
        <translation>%2 的列%1已设为忽略，因此不能作为 %3。</translation>
    </message>
    <message>
        <source>Both %1 and %2 in %3 could be %4, so choose one.</source>
        <translation>%3 中的%1和%2都可能是 %4，请选择一个。</translation>
    </message>
    <message>
        <source>Nothing shows whether %1 starts with a header, so give the header row, or 0 for none.</source>
        <translation>无法判断 %1 是否以表头开始，请指定表头行号，没有表头则为 0。</translation>
    </message>
    <message>
        <source>%1 has no column for the role %2 among %3.</source>
        <translation>%1 中没有对应角色 %2 的列；现有的列为：%3。</translation>
    </message>
    <message>
        <source>%1 has no column for any of the roles %2 among %3.</source>
        <translation>%1 中没有对应角色 %2 中任何一个的列；现有的列为：%3。</translation>
    </message>
    <message>
        <source>%1 is not a role of %2; its roles are %3.</source>
        <translation>%1不是 %2 的角色；可用的角色有：%3。</translation>
    </message>
    <message>
        <source>%1 has no column %2.</source>
        <translation>%1 中没有列%2。</translation>
    </message>
    <message>
        <source>The category %1 is given two needs, %2 and %3; keep one.</source>
        <translation>类目%1对应了%2和%3两种需求；请只保留一种。</translation>
    </message>
    <message>
        <source>The workspace&apos;s file %1 is missing or damaged: %2.</source>
        <translation>工作区文件 %1 丢失或已损坏：%2。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>The quotes of %1 make no sense near line %2.</source>
        <translation>%1 第 %2 行附近的引号无法解析。</translation>
    </message>
    <message>
        <source>the row has %1 cells where the table has %2</source>
        <translation>此行有 %1 个单元格，而表有 %2 列</translation>
    </message>
    <message>
        <source>a quote is not closed within 1 MiB, which is the limit for a cell</source>
        <translation>引号在 1 MiB（单元格的大小上限）内未闭合</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>Line %1 is empty, or is not among the first %2 rows, so it cannot be the header.</source>
        <translation>第 %1 行为空，或不在前 %2 行之内，因此不能作为表头。</translation>
    </message>
    <message>
        <source>the line is not a JSON object</source>
        <translation>此行不是 JSON 对象</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, and Lifelens may need to read a file twice; save it first.</source>
        <translation>%1 是管道或设备，而 Lifelens 可能需要读取文件两次；请先将它保存为文件。</translation>
    </message>
    <message>
        <source>Lifelens does not read the format of %1; save its table as .xlsx or .csv.</source>
        <translation>Lifelens 不支持 %1 的格式；请将其中的表另存为 .xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 中没有表。</translation>
    </message>
    <message>
        <source>%1 holds several tables, so choose one of %2.</source>
        <translation>%1 中有多张表，请从中选择一张：%2。</translation>
    </message>
    <message>
        <source>%1 has no table of that name; it holds %2.</source>
        <translation>%1 中没有该名称的表；其中有：%2。</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns, which is the limit.</source>
        <translation>%1 的列数超过了 %2 列的上限。</translation>
    </message>
    <message>
        <source>Line %1 of %2 has a cell of more than 1 MiB, which is the limit.</source>
        <translation>%2 第 %1 行有单元格超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 is not the name of an encoding.</source>
        <translation>%1不是有效的编码名称。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not %3 text, so name its encoding, such as GB18030, Windows-1252 or UTF-16.</source>
        <translation>%2 第 %1 行不是 %3 文本，请指定其编码，如 GB18030、Windows-1252 或 UTF-16。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than 2 GiB, which is the limit; save it as CSV.</source>
        <translation>%1 解压后超过了 2 GiB 的上限；请另存为 CSV。</translation>
    </message>
    <message>
        <source>The column need has more than %1 different needs, which is the limit; if they are categories, import them as category.</source>
        <translation>need 列的需求超过了 %1 种的上限；如果它们是类目，请作为 category 导入。</translation>
    </message>
    <message>
        <source>Some dates of %1 have the day first and others the month, so say which is right.</source>
        <translation>%1 中有的日期日在前，有的月在前，请指明哪种正确。</translation>
    </message>
    <message>
        <source>Nothing in %1 shows whether the day or the month comes first in the date %2 on line %3.</source>
        <translation>无法判断 %1 第 %3 行的日期%2是日在前还是月在前。</translation>
    </message>
    <message>
        <source>Nothing in %1 shows whether the number %2 on line %3 has decimals or thousands.</source>
        <translation>无法判断 %1 第 %3 行的数字%2中是小数点还是千位分隔符。</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 rows; write .csv or .parquet instead.</source>
        <translation>工作簿最多容纳 %1 行；请改为写出 .csv 或 .parquet。</translation>
    </message>
    <message>
        <source>Cannot write the workbook: %1</source>
        <translation>无法写出工作簿：%1</translation>
    </message>
    <message>
        <source>%1 is not a time zone; names look like Asia/Shanghai or America/New_York.</source>
        <translation>%1不是时区；时区名称形如 Asia/Shanghai 或 America/New_York。</translation>
    </message>
    <message>
        <source>The dataset %1 has no %2 table; import one first.</source>
        <translation>数据集%1没有 %2 表；请先导入。</translation>
    </message>
    <message>
        <source>There is no dataset %1; the workspace is empty.</source>
        <translation>没有数据集%1；工作区为空。</translation>
    </message>
    <message>
        <source>There is no dataset %1; the workspace has %2.</source>
        <translation>没有数据集%1；工作区中有：%2。</translation>
    </message>
    <message>
        <source>A name needs 1 to %1 characters, on one line.</source>
        <translation>名称须为 1 至 %1 个字符，且不能换行。</translation>
    </message>
    <message>
        <source>Another job changed the %1 table meanwhile, so nothing was added; try again.</source>
        <translation>其间另一个任务修改了 %1 表，因此未添加任何数据；请重试。</translation>
    </message>
    <message>
        <source>There is already a dataset %1.</source>
        <translation>已有名为%1的数据集。</translation>
    </message>
    <message>
        <source>A run is training on %1; wait for it, or cancel it.</source>
        <translation>有运行正在%1上训练；请等待它完成，或将它取消。</translation>
    </message>
    <message>
        <source>The %1 table has no earlier version to go back to.</source>
        <translation>%1 表没有可恢复的早期版本。</translation>
    </message>
    <message>
        <source>%1 is not the catalogue of a Lifelens workspace.</source>
        <translation>%1 不是 Lifelens 工作区的目录数据库。</translation>
    </message>
    <message>
        <source>Reading rows</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>the table</source>
        <translation>现有表</translation>
    </message>
    <message>
        <source>Looking for repeated rows</source>
        <translation>正在查找重复行</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>edited in Lifelens</source>
        <translation>在 Lifelens 中编辑</translation>
    </message>
    <message>
        <source>%1 has the folders of a workspace, but no %2.</source>
        <translation>%1 中有工作区的文件夹，但没有 %2。</translation>
    </message>
    <message>
        <source>There is no workspace at %1; importing a file creates one.</source>
        <translation>%1 处没有工作区；导入文件即可创建。</translation>
    </message>
    <message>
        <source>%1 already has a folder named cache, so choose another folder for the workspace.</source>
        <translation>%1 中已有名为 cache 的文件夹，请为工作区另选文件夹。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>This model is made of features that the settings switch off.</source>
        <translation>此模型依赖的特征已被参数停用。</translation>
    </message>
    <message>
        <source>Units in each LSTM layer.</source>
        <translation>每个 LSTM 层的单元数。</translation>
    </message>
    <message>
        <source>LSTM layers, one on another.</source>
        <translation>堆叠的 LSTM 层数。</translation>
    </message>
    <message>
        <source>Units in the layer over the wide features.</source>
        <translation>处理 Wide 特征的层的单元数。</translation>
    </message>
    <message>
        <source>The share of units that each step of training switches off.</source>
        <translation>每个训练步丢弃的单元比例。</translation>
    </message>
    <message>
        <source>Training diverged; try a lower learning_rate.</source>
        <translation>训练发散；请尝试更低的 learning_rate。</translation>
    </message>
    <message>
        <source>Passes over the training rows; 0 chooses from their number, usually 4.</source>
        <translation>遍历训练样本的轮数；0 表示按样本数自动选择，通常为 4。</translation>
    </message>
    <message>
        <source>Stop after this many epochs that do no better on the validation rows.</source>
        <translation>验证样本上连续这么多轮没有改善即停止。</translation>
    </message>
    <message>
        <source>Rows in each step.</source>
        <translation>每步的样本数。</translation>
    </message>
    <message>
        <source>The size of a step, at its peak.</source>
        <translation>学习率的峰值。</translation>
    </message>
    <message>
        <source>Raise the learning rate and then lower it, or keep it constant.</source>
        <translation>学习率先升后降，或保持不变。</translation>
    </message>
    <message>
        <source>How strongly weights are drawn toward zero.</source>
        <translation>权重向零衰减的强度。</translation>
    </message>
    <message>
        <source>How much more the hard rows count; 0 is plain cross-entropy.</source>
        <translation>难样本的额外权重；0 即普通交叉熵。</translation>
    </message>
    <message>
        <source>The weight of the second task&apos;s loss, such as the way&apos;s, beside the first&apos;s 1.</source>
        <translation>第二个任务（如履约方式）的损失权重，第一个任务为 1。</translation>
    </message>
    <message>
        <source>LightGBM failed: %1</source>
        <translation>LightGBM 出错：%1</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save the data…</source>
        <translation>保存数据…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy the data</source>
        <translation>复制数据</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg, .pdf, .csv, .xlsx or .parquet.</source>
        <translation>%1 必须以 .png、.svg、.pdf、.csv、.xlsx 或 .parquet 结尾。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 米</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 公里</translation>
    </message>
    <message>
        <source>Parts of the dataset</source>
        <translation>数据集的组成部分</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Categories and needs</source>
        <translation>类目与需求</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Save a template</source>
        <translation>保存模板</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Rename the dataset…</source>
        <translation>重命名数据集…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete the dataset…</source>
        <translation>删除数据集…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Rename the dataset</source>
        <translation>重命名数据集</translation>
    </message>
    <message>
        <source>Its runs and saved views follow it. New name:</source>
        <translation>其运行和已保存的视图会随之更新。新名称：</translation>
    </message>
    <message>
        <source>No run depends on it. This cannot be undone.</source>
        <translation>没有运行依赖它。此操作无法撤销。</translation>
    </message>
    <message>
        <source>These runs depend on it, and go with it: %1. This cannot be undone.</source>
        <translation>以下运行依赖它，将一并删除：%1。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>A make-up workday</source>
        <translation>调休工作日</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Weekends are days off without being listed. Adding a date again replaces it.</source>
        <translation>周末默认为休息日，无需列出。再次添加同一日期会替换原记录。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Places have vanished</source>
        <translation>有地点消失</translation>
    </message>
    <message>
        <source>Places that the new file lacks: %1.
To keep them as closed, give the day by which they had closed.</source>
        <translation>新文件中缺少 %1 个地点。
如需保留它们并记为已关闭，请填写它们最晚的关闭日期。</translation>
    </message>
    <message>
        <source>Closing places</source>
        <translation>将地点记为关闭</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>As it will be imported</source>
        <translation>导入后的效果</translation>
    </message>
    <message>
        <source>As it is in the file</source>
        <translation>文件原貌</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>错误行</translation>
    </message>
    <message>
        <source>They are kept, with their reasons, on the Data page.</source>
        <translation>这些行及其错误原因会保留在“数据”页面中。</translation>
    </message>
    <message>
        <source>All reading options</source>
        <translation>全部读取选项</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Pick a dataset, or type a name to start another.</source>
        <translation>选择数据集，或输入名称新建一个。</translation>
    </message>
    <message>
        <source>Add them, in place of those that they repeat</source>
        <translation>全部添加，并替换重复的旧行</translation>
    </message>
    <message>
        <source>Add them all, repeats too</source>
        <translation>全部添加，包括重复行</translation>
    </message>
    <message>
        <source>Replace the table</source>
        <translation>替换整张表</translation>
    </message>
    <message>
        <source>Into the dataset</source>
        <translation>导入到数据集</translation>
    </message>
    <message>
        <source>as</source>
        <translation>作为</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import %1 (%2 of %3)</source>
        <translation>导入 %1（%2/%3）</translation>
    </message>
    <message>
        <source>Bad rows among the first %1: %2.</source>
        <translation>前 %1 行中有 %2 行错误。</translation>
    </message>
    <message>
        <source>Rows previewed: %1, all good.</source>
        <translation>已预览 %1 行，全部正常。</translation>
    </message>
    <message>
        <source>The rest of the file will decide how its dates and numbers are read; if it cannot, you will be asked.</source>
        <translation>日期和数字的读法将由文件的其余部分决定；若无法确定，届时会询问你。</translation>
    </message>
    <message>
        <source>Rows in the table now: %1.</source>
        <translation>表中现有 %1 行。</translation>
    </message>
    <message>
        <source>Give the dataset a name.</source>
        <translation>请为数据集命名。</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Skip bad rows</source>
        <translation>跳过错误行</translation>
    </message>
    <message>
        <source>Simulated data.</source>
        <translation>模拟数据。</translation>
    </message>
    <message>
        <source>%1 events from %2 to %3.</source>
        <translation>%2 至 %3，共 %1 条事件。</translation>
    </message>
    <message>
        <source>Times are those of %1.</source>
        <translation>时区为 %1。</translation>
    </message>
    <message>
        <source>Drop files on this window to add to it.</source>
        <translation>将文件拖入此窗口即可添加数据。</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>How well the tables match</source>
        <translation>表间匹配情况</translation>
    </message>
    <message>
        <source>What each study has to work with</source>
        <translation>各课题的数据情况</translation>
    </message>
    <message>
        <source>Matching…</source>
        <translation>正在匹配…</translation>
    </message>
    <message>
        <source>No two of its tables are joined.</source>
        <translation>各表之间没有关联。</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2/%3）</translation>
    </message>
    <message>
        <source>Give categories needs</source>
        <translation>为类目指定需求</translation>
    </message>
    <message>
        <source>Delete the run %1?</source>
        <translation>要删除运行%1吗？</translation>
    </message>
    <message>
        <source>Its model and predictions go with it.</source>
        <translation>其模型和预测将一并删除。</translation>
    </message>
    <message>
        <source>%1; the data has changed since</source>
        <translation>%1；此后数据已有变化</translation>
    </message>
    <message>
        <source>Delete the run…</source>
        <translation>删除运行…</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>工作表或表</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>没有表头</translation>
    </message>
    <message>
        <source>On line %1</source>
        <translation>在第 %1 行</translation>
    </message>
    <message>
        <source>3/4/2012 is</source>
        <translation>3/4/2012 表示</translation>
    </message>
    <message>
        <source>3 April</source>
        <translation>4 月 3 日</translation>
    </message>
    <message>
        <source>March 4</source>
        <translation>3 月 4 日</translation>
    </message>
    <message>
        <source>1,234 is</source>
        <translation>1,234 表示</translation>
    </message>
    <message>
        <source>Over a thousand</source>
        <translation>一千多（逗号是千位分隔符）</translation>
    </message>
    <message>
        <source>A little over one</source>
        <translation>一点几（逗号是小数点）</translation>
    </message>
    <message>
        <source>Local time zone</source>
        <translation>本地时区</translation>
    </message>
    <message>
        <source>Such as Asia/Shanghai</source>
        <translation>如 Asia/Shanghai</translation>
    </message>
    <message>
        <source>Plain times are in</source>
        <translation>未标时区的时间属于</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>本地时间</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>固定为%1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Give every row one value…</source>
        <translation>为所有行填入同一个值…</translation>
    </message>
    <message>
        <source>The value for every row:</source>
        <translation>所有行的值：</translation>
    </message>
    <message>
        <source>Replace values…</source>
        <translation>替换值…</translation>
    </message>
    <message>
        <source>What to read in place of what, as in I=closed; A=open</source>
        <translation>将哪些值读作哪些值，如 I=closed; A=open</translation>
    </message>
    <message>
        <source>Columns with no role are not copied in.</source>
        <translation>未指定角色的列不会导入。</translation>
    </message>
    <message>
        <source>Other columns to copy in</source>
        <translation>要导入的其他列</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>in any column</source>
        <translation>在所有列中</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No row matches</source>
        <translation>没有匹配的行</translation>
    </message>
    <message>
        <source>Rows %1–%2 of %3</source>
        <translation>第 %1–%2 行，共 %3 行</translation>
    </message>
    <message>
        <source>%1; a sort shows the first %2</source>
        <translation>%1；排序时仅显示前 %2 行</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>撤销上次更改…</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>%1. Last changed on %2: %3</source>
        <translation>%1。上次更改于 %2：%3</translation>
    </message>
    <message>
        <source>Rejected (%1)</source>
        <translation>已拒绝（%1）</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Take %1 back to how it was before its last change?</source>
        <translation>要将 %1 恢复到上次更改之前的状态吗？</translation>
    </message>
    <message>
        <source>That change was: %1</source>
        <translation>上次更改：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete the table %1?</source>
        <translation>要删除 %1 表吗？</translation>
    </message>
    <message>
        <source>These runs depend on it, and keep its rows on disk until they are deleted too: %1.</source>
        <translation>以下运行依赖它，其数据会保留在磁盘上，直到这些运行也被删除：%1。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类目</translation>
    </message>
    <message>
        <source>Purchases</source>
        <translation>购买次数</translation>
    </message>
    <message>
        <source>Suggested need</source>
        <translation>建议的需求</translation>
    </message>
    <message>
        <source>From keywords in the category&apos;s name.</source>
        <translation>根据类目名称中的关键词得出。</translation>
    </message>
    <message>
        <source>Pick a need, or type a new one.</source>
        <translation>选择需求，或输入新的需求。</translation>
    </message>
    <message>
        <source>its usual way</source>
        <translation>默认履约方式</translation>
    </message>
    <message>
        <source>by delivery</source>
        <translation>到家</translation>
    </message>
    <message>
        <source>in store</source>
        <translation>到店</translation>
    </message>
    <message>
        <source>No need</source>
        <translation>不指定需求</translation>
    </message>
    <message>
        <source>No categories yet</source>
        <translation>还没有类目</translation>
    </message>
    <message>
        <source>Once events have categories, each is given its need here.</source>
        <translation>事件带有类目后，可在此为每个类目指定需求。</translation>
    </message>
    <message>
        <source>Import events…</source>
        <translation>导入事件…</translation>
    </message>
    <message>
        <source>Every category has a need. Select rows to give them another.</source>
        <translation>所有类目都已有需求。选中行可另行指定。</translation>
    </message>
    <message>
        <source>Categories with no need: %1, with %2 of the purchases. They come first, the busiest on top, and count only as history. Select rows to give them a need.</source>
        <translation>有 %1 个类目未指定需求，占购买次数的 %2。它们按购买次数从多到少排在最前，且只计为历史行为。选中行可为其指定需求。</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation>指定给 %1 个类目</translation>
    </message>
    <message>
        <source>Accept the suggestions (%1)</source>
        <translation>采纳建议（%1）</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Settings and inputs</source>
        <translation>参数与输入</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>细分</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Export the figures</source>
        <translation>导出指标</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Every figure and difference, by slice too, with its interval.</source>
        <translation>全部指标和差值（含各切片）及其区间。</translation>
    </message>
    <message>
        <source>Select a run to look at it, or several to compare them with the first.</source>
        <translation>选择一个运行可查看详情，选择多个可与第一个对比。</translation>
    </message>
    <message>
        <source>The run %1 has not finished.</source>
        <translation>运行 %1 尚未完成。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Score them on the common rows</source>
        <translation>在共有样本上评估</translation>
    </message>
    <message>
        <source>Compare all models</source>
        <translation>对比所有模型</translation>
    </message>
    <message>
        <source>Trains every model and ablation of the study on this dataset, unless that has been done.</source>
        <translation>在此数据集上训练该课题的全部模型和消融变体，已训练过的会跳过。</translation>
    </message>
    <message>
        <source>Import a model…</source>
        <translation>导入模型…</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>Importing a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>训练…</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Nothing else is waiting.</source>
        <translation>没有其他等待中的任务。</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>等待中：%1</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Train one model, or all of them to see which suits your data.</source>
        <translation>训练一个模型，或训练全部模型，看看哪个最适合你的数据。</translation>
    </message>
    <message>
        <source>Training every model</source>
        <translation>训练全部模型</translation>
    </message>
    <message>
        <source>Selected run</source>
        <translation>所选运行</translation>
    </message>
    <message>
        <source>Show on the pages</source>
        <translation>在各页面中显示</translation>
    </message>
    <message>
        <source>Apply to the data as it is now</source>
        <translation>应用到当前数据</translation>
    </message>
    <message>
        <source>Applying %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Retrain on the data as it is now</source>
        <translation>用当前数据重新训练</translation>
    </message>
    <message>
        <source>Retraining %1</source>
        <translation>重新训练 %1</translation>
    </message>
    <message>
        <source>Clone and tweak…</source>
        <translation>克隆并调整…</translation>
    </message>
    <message>
        <source>Import predictions for its rows…</source>
        <translation>为其样本导入预测…</translation>
    </message>
    <message>
        <source>Import predictions</source>
        <translation>导入预测</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>表 (%1)</translation>
    </message>
    <message>
        <source>Importing predictions</source>
        <translation>导入预测</translation>
    </message>
    <message>
        <source>From your own model, with the columns that an export of the predictions has.</source>
        <translation>来自你自己的模型，各列须与导出的预测一致。</translation>
    </message>
    <message>
        <source>Export the predictions…</source>
        <translation>导出预测…</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>导出模型…</translation>
    </message>
    <message>
        <source>Export the features…</source>
        <translation>导出特征…</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>重命名运行</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>填写备注…</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>填写备注</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation>要删除此运行吗？</translation>
    </message>
    <message>
        <source>Delete these %1 runs?</source>
        <translation>要删除这 %1 个运行吗？</translation>
    </message>
    <message>
        <source>Their models and predictions go with them: %1</source>
        <translation>其模型和预测将一并删除：%1</translation>
    </message>
    <message>
        <source>on the pages</source>
        <translation>显示中</translation>
    </message>
    <message>
        <source>a model to apply</source>
        <translation>待应用的模型</translation>
    </message>
    <message>
        <source>older data</source>
        <translation>旧数据</translation>
    </message>
    <message>
        <source>optimistic</source>
        <translation>偏乐观</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Figures on different test rows do not compare.</source>
        <translation>测试样本不同的指标无法对比。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>用时（秒）</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Click a need to look at it alone; Ctrl adds another.</source>
        <translation>点击某种需求可单独查看；按住 Ctrl 可多选。</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>还没有订单</translation>
    </message>
    <message>
        <source>Needs are read from a table of events: who ordered what, and when.</source>
        <translation>需求来自事件表：谁在何时下了什么订单。</translation>
    </message>
    <message>
        <source>Reading the orders…</source>
        <translation>正在读取订单…</translation>
    </message>
    <message>
        <source>No predictions yet</source>
        <translation>还没有预测</translation>
    </message>
    <message>
        <source>This view shows what a model expects.</source>
        <translation>此视图显示模型的预测。</translation>
    </message>
    <message>
        <source>Show the real orders</source>
        <translation>显示实际订单</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部样本</translation>
    </message>
    <message>
        <source>Predicted less real: above zero, the model expects too much.</source>
        <translation>预测减实际：大于零表示模型高估。</translation>
    </message>
    <message>
        <source>Only the orders that the model never learned from.</source>
        <translation>仅限模型未用于训练的订单。</translation>
    </message>
    <message>
        <source>The model looks better than it is on the orders that it learned from.</source>
        <translation>在训练过的订单上，模型的表现会好于其真实水平。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Stop comparing.</source>
        <translation>停止对比。</translation>
    </message>
    <message>
        <source>Keep this selection; then pick another, and the views show how they differ.</source>
        <translation>固定当前选择，再另选一组，各视图将显示两者的差异。</translation>
    </message>
    <message>
        <source>Play the hours</source>
        <translation>按小时播放</translation>
    </message>
    <message>
        <source>Behind the map</source>
        <translation>地图底图</translation>
    </message>
    <message>
        <source>Draw areas from GeoJSON…</source>
        <translation>从 GeoJSON 绘制区域…</translation>
    </message>
    <message>
        <source>Draw areas</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Remove the areas</source>
        <translation>移除区域</translation>
    </message>
    <message>
        <source>Use a tile server…</source>
        <translation>使用瓦片服务器…</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the map to the orders</source>
        <translation>缩放到订单范围</translation>
    </message>
    <message>
        <source>Drag to move, scroll to zoom, click a hexagon to filter, or Shift-drag over many.</source>
        <translation>拖动可平移，滚动可缩放，点击网格可筛选，按住 Shift 拖动可多选。</translation>
    </message>
    <message>
        <source>Use a tile server</source>
        <translation>使用瓦片服务器</translation>
    </message>
    <message>
        <source>Its address, with {z}, {x} and {y} in it. It will learn which
parts of the map you look at. Leave it empty to use none.</source>
        <translation>服务器地址，须包含 {z}、{x} 和 {y}。该服务器会得知
你查看了地图的哪些部分。留空则不使用。</translation>
    </message>
    <message>
        <source>The address must start with http:// or https://, and have {z}, {x} and {y} in it.</source>
        <translation>地址必须以 http:// 或 https:// 开头，并包含 {z}、{x} 和 {y}。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>All hours</source>
        <translation>全天</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 个小时</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>In a week with</source>
        <translation>一周内买过</translation>
    </message>
    <message>
        <source>People also order</source>
        <translation>还会购买</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持度</translation>
    </message>
    <message>
        <source>The share of all users&apos; weeks that have both.</source>
        <translation>所有用户的各周中，两者都出现的周所占的比例。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>The share of the weeks with the first that have the second.</source>
        <translation>出现前者的周中，也出现后者的比例。</translation>
    </message>
    <message>
        <source>How many times likelier the first makes the second.</source>
        <translation>前者出现时，后者的概率变为原来的多少倍。</translation>
    </message>
    <message>
        <source>Export the rules</source>
        <translation>导出规则</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Needs that go together</source>
        <translation>相伴出现的需求</translation>
    </message>
    <message>
        <source>Mined from each user&apos;s weeks among the training rows. The model spreads a user&apos;s own shares along these rules. They show company, not cause.</source>
        <translation>按用户和周从训练样本中挖掘得到。模型会沿这些规则扩散用户自身的需求占比。规则只表示相关，不表示因果。</translation>
    </message>
    <message>
        <source>No rules yet</source>
        <translation>还没有规则</translation>
    </message>
    <message>
        <source>Training finds the needs that go together.</source>
        <translation>训练时会找出相伴出现的需求。</translation>
    </message>
    <message>
        <source>No rules</source>
        <translation>没有规则</translation>
    </message>
    <message>
        <source>No two needs go together often enough.</source>
        <translation>没有哪两种需求足够频繁地相伴出现。</translation>
    </message>
    <message>
        <source>Click a need to see what drove it.</source>
        <translation>点击某种需求可查看其影响因素。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Type any user&apos;s id. The list has the busiest.</source>
        <translation>可输入任意用户的 ID。列表中是最活跃的用户。</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>It lies in the week after the data ends, and knows all that each user did until then.</source>
        <translation>场景位于数据结束后的一周内，并已知每个用户此前的全部行为。</translation>
    </message>
    <message>
        <source>No model to ask yet</source>
        <translation>还没有可查询的模型</translation>
    </message>
    <message>
        <source>Train one, and it will tell you what anyone would need at any hour and place.</source>
        <translation>训练一个模型，即可查询任何人在任何时间和地点的需求。</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Where they usually are</source>
        <translation>常在区域</translation>
    </message>
    <message>
        <source>As it usually is</source>
        <translation>通常的天气</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任意用户</translation>
    </message>
    <message>
        <source>One user</source>
        <translation>指定用户</translation>
    </message>
    <message>
        <source>At %1:00</source>
        <translation>时刻 %1:00</translation>
    </message>
    <message>
        <source>A holiday</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>配额</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Merge decisions</source>
        <translation>合并判定</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>You and your colleague disagree</source>
        <translation>你与同事的判定不一致</translation>
    </message>
    <message>
        <source>Click the places where theirs should stand. Yours stays on the others.</source>
        <translation>请点选要采用对方判定的地点，其余地点保留你的判定。</translation>
    </message>
    <message>
        <source>Choose all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Reading the evidence…</source>
        <translation>正在读取证据…</translation>
    </message>
    <message>
        <source>Reading the evidence… %1</source>
        <translation>正在读取证据… %1</translation>
    </message>
    <message>
        <source>How the odds of expiry change against a typical open place&apos;s values for that alone.</source>
        <translation>仅就该项而言，相对于典型营业地点的取值，过期几率变化了多少。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判定记录</translation>
    </message>
    <message>
        <source>popularity %1</source>
        <translation>热度 %1</translation>
    </message>
    <message>
        <source>%1 expired</source>
        <translation>过期概率 %1</translation>
    </message>
    <message>
        <source>A random audit of the band %1</source>
        <translation>%1档的随机抽检</translation>
    </message>
    <message>
        <source>Band: %1</source>
        <translation>分档：%1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>A check found it closed on %1</source>
        <translation>%1 核查为已关闭</translation>
    </message>
    <message>
        <source>A check found it open on %1</source>
        <translation>%1 核查为营业</translation>
    </message>
    <message>
        <source>No source has this place.</source>
        <translation>所有数据源中都没有此地点。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Retrain with my decisions</source>
        <translation>用我的判定重新训练</translation>
    </message>
    <message>
        <source>Export the listed places…</source>
        <translation>导出列出的地点…</translation>
    </message>
    <message>
        <source>Export the log of decisions…</source>
        <translation>导出判定日志…</translation>
    </message>
    <message>
        <source>Hand a batch to a colleague…</source>
        <translation>移交一批给同事…</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s decisions…</source>
        <translation>合并同事的判定…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.parquet)</source>
        <translation>表 (*.csv *.tsv *.xlsx *.parquet)</translation>
    </message>
    <message>
        <source>Export and share…</source>
        <translation>导出与协作…</translation>
    </message>
    <message>
        <source>Loading the places…</source>
        <translation>正在加载地点…</translation>
    </message>
    <message>
        <source>No activity of places yet</source>
        <translation>还没有地点的活跃数据</translation>
    </message>
    <message>
        <source>Import signs of life by place and month, or events with a venue. Tables of places and of checks help, and can come later.</source>
        <translation>请导入各地点每月的活跃数据，或带商户的事件。地点表和核查记录表也有帮助，可稍后导入。</translation>
    </message>
    <message>
        <source>Import activity…</source>
        <translation>导入活跃数据…</translation>
    </message>
    <message>
        <source>Which places have closed?</source>
        <translation>哪些地点已经关闭？</translation>
    </message>
    <message>
        <source>A model learns that from your checks. With none yet, the places that have been silent longest fill the queue, and your first decisions train the next run.</source>
        <translation>模型会从核查记录中学习。如果还没有核查记录，沉寂最久的地点会进入队列，你的首批判定将用于训练下一个运行。</translation>
    </message>
    <message>
        <source>Find expired places</source>
        <translation>查找过期地点</translation>
    </message>
    <message>
        <source>Simulated activity up to %1.</source>
        <translation>模拟活跃数据截至 %1。</translation>
    </message>
    <message>
        <source>Activity up to %1.</source>
        <translation>活跃数据截至 %1。</translation>
    </message>
    <message>
        <source>Newer data has been imported; retrain to use it.</source>
        <translation>已导入更新的数据；重新训练后才会使用。</translation>
    </message>
    <message>
        <source>Export the listed places</source>
        <translation>导出列出的地点</translation>
    </message>
    <message>
        <source>Export the log of decisions</source>
        <translation>导出判定日志</translation>
    </message>
    <message>
        <source>decisions</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Handed to %1: %2.</source>
        <translation>已移交给 %1：%2 个。</translation>
    </message>
    <message>
        <source>Who takes the %1 selected places?</source>
        <translation>将所选的 %1 个地点移交给谁？</translation>
    </message>
    <message>
        <source>Who takes the next %1 places? To hand over others, select them first.</source>
        <translation>将接下来的 %1 个地点移交给谁？如需移交其他地点，请先选中它们。</translation>
    </message>
    <message>
        <source>Hand over a batch</source>
        <translation>移交批次</translation>
    </message>
    <message>
        <source>Save the batch</source>
        <translation>保存批次</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>The run has changed meanwhile; merge the file again.</source>
        <translation>其间运行已有变化；请重新合并该文件。</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>抽检</translation>
    </message>
    <message>
        <source>Checked: closed</source>
        <translation>已核查：关闭</translation>
    </message>
    <message>
        <source>Checked: open</source>
        <translation>已核查：营业</translation>
    </message>
    <message>
        <source>New evidence</source>
        <translation>有新证据</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1
Popularity %2</source>
        <translation>%1
热度 %2</translation>
    </message>
    <message>
        <source>3 years</source>
        <translation>近 3 年</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Which places</source>
        <translation>地点范围</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>All flagged</source>
        <translation>全部已标记</translation>
    </message>
    <message>
        <source>Expired band</source>
        <translation>过期档</translation>
    </message>
    <message>
        <source>Open band</source>
        <translation>营业档</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>已判定</translation>
    </message>
    <message>
        <source>All places</source>
        <translation>全部地点</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Demolished</source>
        <translation>已拆除</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已搬迁</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已更名</translation>
    </message>
    <message>
        <source>A note for the next decision (N)</source>
        <translation>下一条判定的备注（N）</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>复核人</translation>
    </message>
    <message>
        <source>Search the places</source>
        <translation>搜索地点</translation>
    </message>
    <message>
        <source>Clear the decided places from the queue</source>
        <translation>从队列中清除已判定的地点</translation>
    </message>
    <message>
        <source>Show places anywhere on the map</source>
        <translation>显示地图上所有位置的地点</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>全部类目</translation>
    </message>
    <message>
        <source>No place matches</source>
        <translation>没有匹配的地点</translation>
    </message>
    <message>
        <source>Search all places</source>
        <translation>搜索全部地点</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>队列为空</translation>
    </message>
    <message>
        <source>Retrain with your decisions, or lower the review threshold to see more.</source>
        <translation>用你的判定重新训练，或降低复核阈值以查看更多地点。</translation>
    </message>
    <message>
        <source>No such places</source>
        <translation>没有此类地点</translation>
    </message>
    <message>
        <source>%1 decided, %2 to go</source>
        <translation>已判定 %1 个，剩余 %2 个</translation>
    </message>
    <message>
        <source>%1 listed, %2 decided in all</source>
        <translation>列出 %1 个，累计判定 %2 个</translation>
    </message>
    <message>
        <source>One decision can cover at most %1 places.</source>
        <translation>一次最多判定 %1 个地点。</translation>
    </message>
    <message>
        <source>Decide on %1 places at once?</source>
        <translation>要一次判定 %1 个地点吗？</translation>
    </message>
    <message>
        <source>The next run learns from them.</source>
        <translation>下一个运行将从这些判定中学习。</translation>
    </message>
    <message>
        <source>Your last change was not saved. %1</source>
        <translation>你的上次更改未保存。%1</translation>
    </message>
    <message>
        <source>Expired from</source>
        <translation>过期档起点</translation>
    </message>
    <message>
        <source>Review from</source>
        <translation>复核档起点</translation>
    </message>
    <message>
        <source>Target precision</source>
        <translation>目标精确率</translation>
    </message>
    <message>
        <source>Use the run&apos;s own</source>
        <translation>使用运行自带的阈值</translation>
    </message>
    <message>
        <source>Had closed</source>
        <translation>已关闭比例</translation>
    </message>
    <message>
        <source>Share of closures</source>
        <translation>占全部关闭的比例</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>分档</translation>
    </message>
    <message>
        <source>The places are those that nobody has checked or decided. The shares, which are precision and recall, are of the held-out places.</source>
        <translation>地点数只含尚未核查或判定的地点。两个比例即精确率和召回率，基于留出地点计算。</translation>
    </message>
    <message>
        <source>The 95% interval of the average precision is %1 to %2.</source>
        <translation>平均精确率的 95% 区间为 %1 至 %2。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Intended split</source>
        <translation>预期分流比例</translation>
    </message>
    <message>
        <source>Export results…</source>
        <translation>导出结果…</translation>
    </message>
    <message>
        <source>No experiment yet</source>
        <translation>还没有实验</translation>
    </message>
    <message>
        <source>Import its results, with each user&apos;s bucket, impressions, clicks and orders, to see the lifts and their intervals.</source>
        <translation>导入实验结果（含每个用户的分桶、曝光、点击和订单），即可查看提升度及其区间。</translation>
    </message>
    <message>
        <source>Import A/B results…</source>
        <translation>导入 A/B 结果…</translation>
    </message>
    <message>
        <source>Reading the experiment…</source>
        <translation>正在读取实验…</translation>
    </message>
    <message>
        <source>Click a metric to see it by need. The filter does not apply here.</source>
        <translation>点击指标可按需求查看。筛选条件在此不生效。</translation>
    </message>
    <message>
        <source>%1 by need</source>
        <translation>%1（按需求）</translation>
    </message>
    <message>
        <source>This dataset has no ab-test table.</source>
        <translation>此数据集没有 ab-test 表。</translation>
    </message>
    <message>
        <source>Export A/B results</source>
        <translation>导出 A/B 结果</translation>
    </message>
    <message>
        <source>Find a user by id</source>
        <translation>按 ID 查找用户</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>The need&apos;s share of this page, as far as it has candidates.</source>
        <translation>该需求在此页面中的占比，以其现有候选商品为限。</translation>
    </message>
    <message>
        <source>Export all lists…</source>
        <translation>导出全部列表…</translation>
    </message>
    <message>
        <source>No candidates yet</source>
        <translation>还没有候选商品</translation>
    </message>
    <message>
        <source>Import your pre-ranked items, with a user, an item, a need and a score in each row, to see the page that each user would get.</source>
        <translation>导入粗排候选商品（每行含用户、商品、需求和分数），即可查看每个用户将看到的页面。</translation>
    </message>
    <message>
        <source>Import candidates…</source>
        <translation>导入候选商品…</translation>
    </message>
    <message>
        <source>Lists: %1. The filter does not apply here.</source>
        <translation>共 %1 个列表。筛选条件在此不生效。</translation>
    </message>
    <message>
        <source>The first are shown.</source>
        <translation>仅显示靠前的部分。</translation>
    </message>
    <message>
        <source>Lists that met no test scene go without the model: %1.</source>
        <translation>有 %1 个列表没有对应的测试场景，未使用模型。</translation>
    </message>
    <message>
        <source>Export boosted quotas…</source>
        <translation>导出加权后的配额…</translation>
    </message>
    <message>
        <source>In each scene, the needs of the likelier way, by delivery or in store, get %1 times their quota. The figures are estimates: these orders were placed without the boost.</source>
        <translation>在每个场景中，更可能的履约方式（到家或到店）下的需求获得 %1 倍配额。这些数字是估算值：下单时并未加权。</translation>
    </message>
    <message>
        <source>Worst mismatches</source>
        <translation>最严重的错配</translation>
    </message>
    <message>
        <source>%1 · none</source>
        <translation>%1 · 无</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Go back to the weights that were fitted on the validation rows</source>
        <translation>恢复为在验证样本上拟合的权重</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Floors and caps</source>
        <translation>下限与上限</translation>
    </message>
    <message>
        <source>Periods start at</source>
        <translation>时段起点</translation>
    </message>
    <message>
        <source>The hours at which periods start, such as 0, 6, 12, 18</source>
        <translation>各时段的起始小时，如 0, 6, 12, 18</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>坑位数</translation>
    </message>
    <message>
        <source>The length of a final list</source>
        <translation>最终列表的长度</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>加权系数</translation>
    </message>
    <message>
        <source>Guess-you-like&apos;s factor for the likelier way</source>
        <translation>猜你喜欢对更可能的履约方式所用的加权系数</translation>
    </message>
    <message>
        <source>The floor of %1</source>
        <translation>%1 的下限</translation>
    </message>
    <message>
        <source>The cap of %1</source>
        <translation>%1 的上限</translation>
    </message>
    <message>
        <source>as you set them</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>fitted on validation</source>
        <translation>在验证样本上拟合</translation>
    </message>
    <message>
        <source>%1 The figures have not changed.</source>
        <translation>%1各项指标未更新。</translation>
    </message>
    <message>
        <source>Pop-up</source>
        <translation>弹窗</translation>
    </message>
    <message>
        <source>Least probability</source>
        <translation>最低概率</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Latest scene</source>
        <translation>最近场景</translation>
    </message>
    <message>
        <source>Need offered</source>
        <translation>推荐的需求</translation>
    </message>
    <message>
        <source>A hit is a test order of the need that would have been offered. These are estimates: the orders were placed without a pop-up.</source>
        <translation>测试订单的需求与本应推荐的需求一致，即为命中。这些数字是估算值：下单时并没有弹窗。</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>受众</translation>
    </message>
    <message>
        <source>Export audience…</source>
        <translation>导出受众…</translation>
    </message>
    <message>
        <source>with a probability of at least</source>
        <translation>概率不低于</translation>
    </message>
    <message>
        <source>Users: %1, the likeliest first. To offer one need only, choose it in the filter.</source>
        <translation>共 %1 个用户，按概率从高到低排列。如只想推荐一种需求，请在筛选中选择它。</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>训练模型…</translation>
    </message>
    <message>
        <source>Look at the data</source>
        <translation>查看数据</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>没有可显示的内容</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Drill into</source>
        <translation>下钻到</translation>
    </message>
    <message>
        <source>KLD</source>
        <translation>KLD</translation>
    </message>
    <message>
        <source>By need and place</source>
        <translation>按需求和区域</translation>
    </message>
    <message>
        <source>Final list</source>
        <translation>最终列表</translation>
    </message>
    <message>
        <source>Guess-you-like</source>
        <translation>猜你喜欢</translation>
    </message>
    <message>
        <source>Pop-ups</source>
        <translation>弹窗</translation>
    </message>
    <message>
        <source>A/B results</source>
        <translation>A/B 结果</translation>
    </message>
    <message>
        <source>Use the fitted weights</source>
        <translation>使用拟合的权重</translation>
    </message>
    <message>
        <source>Reset weights, limits and periods…</source>
        <translation>重置权重、上下限和时段…</translation>
    </message>
    <message>
        <source>Reset these quotas?</source>
        <translation>要重置这些配额吗？</translation>
    </message>
    <message>
        <source>Your weights, floors, caps and periods are forgotten.</source>
        <translation>你设置的权重、下限、上限和时段将被清除。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Quotas by period…</source>
        <translation>各时段的配额…</translation>
    </message>
    <message>
        <source>Quotas by period and area…</source>
        <translation>各时段和区域的配额…</translation>
    </message>
    <message>
        <source>Quotas by scene…</source>
        <translation>各场景的配额…</translation>
    </message>
    <message>
        <source>Guess-you-like quotas by scene…</source>
        <translation>各场景的猜你喜欢配额…</translation>
    </message>
    <message>
        <source>KLD per period…</source>
        <translation>各时段的 KLD…</translation>
    </message>
    <message>
        <source>KLD by need…</source>
        <translation>各需求的 KLD…</translation>
    </message>
    <message>
        <source>KLD by area…</source>
        <translation>各区域的 KLD…</translation>
    </message>
    <message>
        <source>Final lists…</source>
        <translation>最终列表…</translation>
    </message>
    <message>
        <source>Pop-up audience…</source>
        <translation>弹窗受众…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>A/B results…</source>
        <translation>A/B 结果…</translation>
    </message>
    <message>
        <source>There are no quotas to export yet.</source>
        <translation>还没有可导出的配额。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写出 %1…</translation>
    </message>
    <message>
        <source>Saved %1. Rows: %2.</source>
        <translation>已保存 %1，共 %2 行。</translation>
    </message>
    <message>
        <source>%1 The filter was %2.</source>
        <translation>%1筛选条件为%2。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>From</source>
        <translation>自</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Filter by</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>保存此视图…</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>保存此视图</translation>
    </message>
    <message>
        <source>Replace the view %1?</source>
        <translation>要替换视图%1吗？</translation>
    </message>
    <message>
        <source>It will hold the present filter.</source>
        <translation>它将保存当前的筛选条件。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>The worker stopped unexpectedly, perhaps for lack of memory. Nothing saved was lost.</source>
        <translation>后台进程意外停止，可能是内存不足。已保存的内容没有丢失。</translation>
    </message>
    <message>
        <source>Cannot start the worker: %1</source>
        <translation>无法启动后台进程：%1</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>正在取消</translation>
    </message>
    <message>
        <source>%1 (%2 more waiting)</source>
        <translation>%1（另有 %2 个在等待）</translation>
    </message>
    <message>
        <source>%1 has finished.</source>
        <translation>已完成：%1。</translation>
    </message>
    <message>
        <source>%1 was cancelled.</source>
        <translation>已取消：%1。</translation>
    </message>
    <message>
        <source>%1 did not finish.</source>
        <translation>未完成：%1。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open or start a workspace…</source>
        <translation>打开或新建工作区…</translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation>最近的工作区</translation>
    </message>
    <message>
        <source>Import a Parquet folder…</source>
        <translation>导入 Parquet 文件夹…</translation>
    </message>
    <message>
        <source>Import a Parquet folder</source>
        <translation>导入 Parquet 文件夹</translation>
    </message>
    <message>
        <source>Add the simulated sample</source>
        <translation>添加模拟示例</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Cancel the running job</source>
        <translation>取消当前任务</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>查看(&amp;V)</translation>
    </message>
    <message>
        <source>Follow the system&apos;s theme</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>筛选(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Lifelens</source>
        <translation>关于 Lifelens</translation>
    </message>
    <message>
        <source>Lifelens %1

Its code is under the MIT licence. This program falls under the GNU GPL, version 3, since it uses QCustomPlot.

Land outlines are from Natural Earth.</source>
        <translation>Lifelens %1

其代码采用 MIT 许可证。本程序使用了 QCustomPlot，因此适用 GNU GPL 第 3 版。

陆地轮廓来自 Natural Earth。</translation>
    </message>
    <message>
        <source>%1 is not a page; the pages are %2.</source>
        <translation>%1不是页面；可用的页面有：%2。</translation>
    </message>
    <message>
        <source>A job is running in this workspace. Let it finish, or cancel it, first.</source>
        <translation>此工作区中有任务正在执行。请先等待它完成，或将它取消。</translation>
    </message>
    <message>
        <source>%1 – Lifelens</source>
        <translation>%1 – Lifelens</translation>
    </message>
    <message>
        <source>Open a workspace, or pick an empty folder</source>
        <translation>打开工作区，或选择一个空文件夹</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Quit while a job is running?</source>
        <translation>有任务正在执行，仍要退出吗？</translation>
    </message>
    <message>
        <source>It will be cancelled; nothing saved is lost.</source>
        <translation>任务将被取消；已保存的内容不会丢失。</translation>
    </message>
    <message>
        <source>%1 file (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>The name must end in one of these: %1.</source>
        <translation>文件名必须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Training on %1</source>
        <translation>在 %1 上训练</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Loading the models…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>After the model</source>
        <translation>默认按模型命名</translation>
    </message>
    <message>
        <source>Train on %1</source>
        <translation>在%1上训练</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>To try several values or seeds, list them with commas: 0.1, 0.3.</source>
        <translation>如需尝试多个取值或种子，请用半角逗号分隔：0.1, 0.3。</translation>
    </message>
    <message>
        <source>Takes %1.</source>
        <translation>取值：%1。</translation>
    </message>
    <message>
        <source>Sweeping on %1</source>
        <translation>在 %1 上扫描参数</translation>
    </message>
    <message>
        <source>Making the sample</source>
        <translation>生成示例</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>先体验一下</translation>
    </message>
    <message>
        <source>Lifelens simulates a small city, trains a model on its orders and draws what it found.</source>
        <translation>Lifelens 会模拟一座小城市，用其中的订单训练模型，并以图表展示结果。</translation>
    </message>
    <message>
        <source>Bring your own orders</source>
        <translation>导入自己的订单</translation>
    </message>
    <message>
        <source>CSV, Excel, Parquet, JSON Lines or SQLite, as they are. You can also drop files here.</source>
        <translation>CSV、Excel、Parquet、JSON Lines 或 SQLite 文件均可直接导入，也可将文件拖到此处。</translation>
    </message>
    <message>
        <source>Work in another folder</source>
        <translation>使用其他文件夹</translation>
    </message>
    <message>
        <source>A workspace is a folder that holds datasets and runs. Pick one, or an empty folder.</source>
        <translation>工作区是存放数据集和运行的文件夹。请选择已有的工作区或一个空文件夹。</translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation>打开工作区…</translation>
    </message>
    <message>
        <source>Welcome to Lifelens</source>
        <translation>欢迎使用 Lifelens</translation>
    </message>
    <message>
        <source>What will people need at this hour and place, and do your quotas match what they order?</source>
        <translation>此时此地，人们需要什么？你的配额与他们的订单相符吗？</translation>
    </message>
    <message>
        <source>Your work is saved in %1</source>
        <translation>你的工作保存在 %1</translation>
    </message>
    <message>
        <source>The birth month is off by %1 months on average.</source>
        <translation>出生月份平均偏差 %1 个月。</translation>
    </message>
    <message>
        <source>Without births, the household would be known in %1 of these months.</source>
        <translation>若没有出生记录，这些月份中有 %1 能识别出该家庭。</translation>
    </message>
    <message>
        <source>Of several children, %1 are found.</source>
        <translation>多孩家庭的孩子有 %1 被识别出来。</translation>
    </message>
    <message>
        <source>Search all households by id</source>
        <translation>按 ID 搜索全部家庭</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已识别</translation>
    </message>
    <message>
        <source>Several children</source>
        <translation>多孩</translation>
    </message>
    <message>
        <source>Lately corrected</source>
        <translation>近期修正</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>All households</source>
        <translation>全部家庭</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>In the run&apos;s last month.</source>
        <translation>运行最后一个月所处的阶段。</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>前 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Households: %1</source>
        <translation>共 %1 个家庭</translation>
    </message>
    <message>
        <source>Why the month says %1</source>
        <translation>当月推断为 %1 的原因</translation>
    </message>
    <message>
        <source>Nothing is child-related in %1</source>
        <translation>%1 没有母婴相关事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>The model to replay the months by.</source>
        <translation>用于逐月回放的模型。</translation>
    </message>
    <message>
        <source>In a track, + opens it, a number is its count after a fusion, and › is a shift.</source>
        <translation>轨迹中，+ 表示新建，数字是融合后的计数，› 表示平移。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What it adds to this stage&apos;s score, beyond what it adds to the stages on average.</source>
        <translation>它对此阶段得分的贡献，减去它对各阶段的平均贡献。</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No such household</source>
        <translation>没有此家庭</translation>
    </message>
    <message>
        <source>Search for another id, or choose another list.</source>
        <translation>请搜索其他 ID，或选择其他列表。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Ages are in months from birth, so a pregnancy runs from −9 to 0. Each stage starts where the one before it ends.</source>
        <translation>月龄从出生时算起，因此孕期为 −9 至 0。每个阶段从上一阶段结束处开始。</translation>
    </message>
    <message>
        <source>From month</source>
        <translation>起始月龄</translation>
    </message>
    <message>
        <source>Until month</source>
        <translation>结束月龄</translation>
    </message>
    <message>
        <source>A title or a search with one of these is child-related, and with no births their ages label the months. Join phrases that must all be there with &amp;. A text with a keyword that excludes, such as “dog”, matches none.</source>
        <translation>标题或搜索词含有其中任一关键词，即为母婴相关；没有出生记录时，用关键词的月龄为各月打标签。须同时出现的短语用 &amp; 连接。含有排除词（如“狗”）的文本不匹配任何关键词。</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Child categories</source>
        <translation>母婴类目</translation>
    </message>
    <message>
        <source>An event in one of these is child-related, whatever its title. Training learns them from births; what you change here overrides that.</source>
        <translation>属于这些类目的事件无论标题如何，都算作母婴相关。训练时会从出生记录中学习这些类目；你在此处的修改优先。</translation>
    </message>
    <message>
        <source>Shows a child</source>
        <translation>母婴相关</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Use the defaults</source>
        <translation>使用默认值</translation>
    </message>
    <message>
        <source>The next run that you train will use them.</source>
        <translation>将在下次训练时生效。</translation>
    </message>
    <message>
        <source>enters</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>is in</source>
        <translation>处于</translation>
    </message>
    <message>
        <source>Between these two months lies 80% of the chance of the birth.</source>
        <translation>出生月份有 80% 的概率落在这两个月之间。</translation>
    </message>
    <message>
        <source>Household</source>
        <translation>家庭</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>出生月份</translation>
    </message>
    <message>
        <source>At the earliest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>At the latest</source>
        <translation>最晚</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>孩子数</translation>
    </message>
    <message>
        <source>Export the segment…</source>
        <translation>导出人群…</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>有孩子</translation>
    </message>
    <message>
        <source>in</source>
        <translation>月份为</translation>
    </message>
    <message>
        <source>at a chance of at least</source>
        <translation>概率不低于</translation>
    </message>
    <message>
        <source>Known households: %1.</source>
        <translation>已识别家庭：%1 个。</translation>
    </message>
    <message>
        <source>A month earlier, their chance was lower than that.</source>
        <translation>一个月前，它们的概率还低于该值。</translation>
    </message>
    <message>
        <source>This is a forecast from %1.</source>
        <translation>这是基于 %1 的预测。</translation>
    </message>
    <message>
        <source>Double-click one to see why.</source>
        <translation>双击某个家庭可查看原因。</translation>
    </message>
    <message>
        <source>Export the segment</source>
        <translation>导出人群</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>人群 %1</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>人群</translation>
    </message>
    <message>
        <source>Find a household</source>
        <translation>查找家庭</translation>
    </message>
    <message>
        <source>Add the new months</source>
        <translation>加入新月份</translation>
    </message>
    <message>
        <source>Train again…</source>
        <translation>重新训练…</translation>
    </message>
    <message>
        <source>Edit stages…</source>
        <translation>编辑阶段…</translation>
    </message>
    <message>
        <source>Edit keywords…</source>
        <translation>编辑关键词…</translation>
    </message>
    <message>
        <source>Edit child categories…</source>
        <translation>编辑母婴类目…</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>还没有事件</translation>
    </message>
    <message>
        <source>Life stages are read from what households search for and buy.</source>
        <translation>人生阶段根据家庭的搜索和购买行为推断。</translation>
    </message>
    <message>
        <source>No life stages yet</source>
        <translation>还没有人生阶段</translation>
    </message>
    <message>
        <source>Import births…</source>
        <translation>导入出生记录…</translation>
    </message>
    <message>
        <source>Changed since this run</source>
        <translation>此运行之后有更改</translation>
    </message>
    <message>
        <source>The events have changed</source>
        <translation>事件已有变化</translation>
    </message>
    <message>
        <source>This run is unvalidated</source>
        <translation>此运行未经验证</translation>
    </message>
    <message>
        <source>Adding months to %1</source>
        <translation>为 %1 加入月份</translation>
    </message>
    <message>
        <source>Where networks train and score.</source>
        <translation>网络在哪种设备上训练和打分。</translation>
    </message>
    <message>
        <source>en or zh_CN; the system&apos;s by default.</source>
        <translation>en 或 zh_CN；默认跟随系统。</translation>
    </message>
    <message>
        <source>Standard output cannot carry both Arrow and --json.</source>
        <translation>标准输出不能同时输出 Arrow 和 --json。</translation>
    </message>
    <message>
        <source>This writes Arrow, which is not text; send standard output to a file or a program.</source>
        <translation>此命令输出 Arrow 而非文本；请将标准输出重定向到文件或程序。</translation>
    </message>
    <message>
        <source>Make a run of predictions from a cluster, or from your own model.</source>
        <translation>用集群或您自己的模型给出的预测创建一次运行。</translation>
    </message>
    <message>
        <source>What `score` wrote, or files with the keys and the p_ columns that `predict` writes.</source>
        <translation>`score` 写出的结果，或含有 `predict` 所写的键列和 p_ 列的文件。</translation>
    </message>
    <message>
        <source>The run whose model made them, or whose rows and split they are matched to.</source>
        <translation>产生这些预测的模型所属的运行，或用来匹配行和样本划分的运行。</translation>
    </message>
    <message>
        <source>Give a role to a column, of the main table by default.</source>
        <translation>为某列指定角色，默认针对主表。</translation>
    </message>
    <message>
        <source>Leave bad rows out, and say how many.</source>
        <translation>跳过有问题的行，并报告数量。</translation>
    </message>
    <message>
        <source>Score Arrow rows from standard input with a model file, as Arrow on standard output.</source>
        <translation>用模型文件为标准输入中的 Arrow 行打分，并以 Arrow 写到标准输出。</translation>
    </message>
    <message>
        <source>A small table, in any format that imports.</source>
        <translation>一张小表，可以是任何可导入的格式。</translation>
    </message>
    <message>
        <source>If the input is only some users or places: what `summarise` wrote of them all.</source>
        <translation>若输入只是部分用户或地点：`summarise` 对全体写出的汇总。</translation>
    </message>
    <message>
        <source>Write only the columns of `predict`, and not those for the pages.</source>
        <translation>只写出 `predict` 的列，不写各页面所需的列。</translation>
    </message>
    <message>
        <source>Add the evidence and the reasons of each flagged place, for the review queue.</source>
        <translation>为每个被标记的地点附上证据和原因，供复核队列使用。</translation>
    </message>
    <message>
        <source>Score nothing; say as JSON which columns are read, and by which the rows are dealt out.</source>
        <translation>不打分；以 JSON 说明会读取哪些列，以及按哪一列分发各行。</translation>
    </message>
    <message>
        <source>Add up what `score` must know of these rows when it scores the others.</source>
        <translation>汇总 `score` 为其他行打分时需要了解的这些行的信息。</translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation>其余问题：%1 个。</translation>
    </message>
    <message>
        <source>Read everything in a workspace, and name what is missing or damaged.</source>
        <translation>读取工作区的全部内容，并指出缺失或损坏之处。</translation>
    </message>
    <message>
        <source>The workspace is damaged.</source>
        <translation>工作区已损坏。</translation>
    </message>
    <message>
        <source>The workspace is sound. Files read: %1.</source>
        <translation>工作区完好。已读取文件：%1 个。</translation>
    </message>
    <message>
        <source>Copy a workspace, even while it is in use, and check the copy.</source>
        <translation>复制工作区（即使正在使用），并检查副本。</translation>
    </message>
    <message>
        <source>The backup in %1 has all that could be read, but it is damaged.</source>
        <translation>%1 中的备份包含了所有可读取的内容，但存在损坏。</translation>
    </message>
    <message>
        <source>Backed up to %1.</source>
        <translation>已备份到 %1。</translation>
    </message>
    <message>
        <source>A new folder; by default one beside the workspace.</source>
        <translation>一个新文件夹；默认位于工作区旁边。</translation>
    </message>
    <message>
        <source>The data&apos;s zone, for times in UTC; a dataset remembers it.</source>
        <translation>数据所在的时区，用于 UTC 时间；数据集会记住它。</translation>
    </message>
    <message>
        <source>Saves one chart or table, or adds it to a report, with no display.</source>
        <translation>保存一张图表或表格，或将其加入报告，无需显示器。</translation>
    </message>
    <message>
        <source>The chart or table; see --list.</source>
        <translation>图表或表格；见 --list。</translation>
    </message>
    <message>
        <source>List the charts and tables, with what --set can choose for each.</source>
        <translation>列出各图表和表格，以及 --set 可为其设置的选项。</translation>
    </message>
    <message>
        <source>Add it to this report, which is made if it is new.</source>
        <translation>将其加入此报告；报告不存在时会新建。</translation>
    </message>
    <message>
        <source>Its caption in the report.</source>
        <translation>它在报告中的说明文字。</translation>
    </message>
    <message>
        <source>The run; by default the one that the window shows. Repeat it to compare runs.</source>
        <translation>运行；默认为窗口所显示的运行。重复使用可比较多次运行。</translation>
    </message>
    <message>
        <source>One of the chart&apos;s own choices. May be repeated.</source>
        <translation>该图表自身的一个选项。可重复使用。</translation>
    </message>
    <message>
        <source>Of a picture, in pixels. The text of a large one is magnified.</source>
        <translation>图片的尺寸，以像素计。大图中的文字会相应放大。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>如何解读</translation>
    </message>
    <message>
        <source>%1 has no choice %2; see --list.</source>
        <translation>%1 没有选项%2；见 --list。</translation>
    </message>
    <message>
        <source>Name the runs with --run.</source>
        <translation>请用 --run 指定运行。</translation>
    </message>
    <message>
        <source>%1 shows one run.</source>
        <translation>%1 只显示一次运行。</translation>
    </message>
    <message>
        <source>The filter does not apply to %1.</source>
        <translation>筛选不适用于 %1。</translation>
    </message>
    <message>
        <source>--size must be from 300x200 to 8000x8000.</source>
        <translation>--size 必须在 300x200 至 8000x8000 之间。</translation>
    </message>
    <message>
        <source>This is a table, so %1 must end in .csv, .xlsx or .parquet.</source>
        <translation>这是一张表格，因此 %1 必须以 .csv、.xlsx 或 .parquet 结尾。</translation>
    </message>
    <message>
        <source>Added %1 to the report %2.</source>
        <translation>已将%1加入报告%2。</translation>
    </message>
    <message>
        <source>Writes a saved or a ready report, with no display.</source>
        <translation>写出已保存的报告或现成报告，无需显示器。</translation>
    </message>
    <message>
        <source>A .pdf, .html or .xlsx file. May be repeated.</source>
        <translation>.pdf、.html 或 .xlsx 文件。可重复使用。</translation>
    </message>
    <message>
        <source>A saved report; needed if there are several.</source>
        <translation>已保存的报告；有多份时必须指定。</translation>
    </message>
    <message>
        <source>A ready report instead: needs, stages, places or all.</source>
        <translation>改用现成报告：needs、stages、places 或 all。</translation>
    </message>
    <message>
        <source>The dataset of a ready report, or the one to refresh a saved report on.</source>
        <translation>现成报告所用的数据集，或刷新已保存报告时所用的数据集。</translation>
    </message>
    <message>
        <source>Score newer data, show the present runs, and open with what changed.</source>
        <translation>为较新的数据打分，显示当前的运行，并以变化情况开篇。</translation>
    </message>
    <message>
        <source>Keep it as a saved report of this name.</source>
        <translation>以此名称保存为报告。</translation>
    </message>
    <message>
        <source>List the saved reports.</source>
        <translation>列出已保存的报告。</translation>
    </message>
    <message>
        <source>Delete the report that --name gives.</source>
        <translation>删除 --name 指定的报告。</translation>
    </message>
    <message>
        <source>Give --name for a saved report or --study for a ready one, but not both.</source>
        <translation>已保存的报告请用 --name，现成报告请用 --study，二者不能同时使用。</translation>
    </message>
    <message>
        <source>Choose a report with --name, or a ready one with --study; the saved ones are %1.</source>
        <translation>请用 --name 选择报告，或用 --study 选择现成报告；已保存的报告有 %1。</translation>
    </message>
    <message>
        <source>Finding what changed</source>
        <translation>正在查找变化</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .html or .xlsx.</source>
        <translation>%1 必须以 .pdf、.html 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>Deleted the report %1.</source>
        <translation>已删除报告%1。</translation>
    </message>
    <message>
        <source>Add --refresh to move the report %1 to that dataset, or --study for a ready one.</source>
        <translation>要将报告%1移到该数据集，请加上 --refresh；要用现成报告，请加上 --study。</translation>
    </message>
    <message>
        <source>Only a saved report can be refreshed; keep a ready one with --save.</source>
        <translation>只有已保存的报告才能刷新；请用 --save 保存现成报告。</translation>
    </message>
    <message>
        <source>Refreshed the report %1.</source>
        <translation>已刷新报告%1。</translation>
    </message>
    <message>
        <source>Nothing is new for the report %1.</source>
        <translation>报告%1没有新内容。</translation>
    </message>
    <message>
        <source>Putting the report together</source>
        <translation>正在生成报告</translation>
    </message>
    <message>
        <source>Kept the report %1.</source>
        <translation>已保存报告%1。</translation>
    </message>
    <message>
        <source>Opens the Lifelens window. See also: lifelens export --help, and lifelens report --help</source>
        <translation>打开 Lifelens 窗口。另见：lifelens export --help 和 lifelens report --help</translation>
    </message>
    <message>
        <source>--threads must be a whole number from 1.</source>
        <translation>--threads 必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Standard input is empty; send the rows as Arrow streams.</source>
        <translation>标准输入为空；请以 Arrow 流发送各行。</translation>
    </message>
    <message>
        <source>A model of %1 reads no table %2; it reads %3.</source>
        <translation>%1 模型不读取表%2；它读取 %3。</translation>
    </message>
    <message>
        <source>The table %1 cannot travel as a file, since every partition would score it; deal it out by its %2.</source>
        <translation>表 %1 不能以文件方式分发，否则每个分区都会为它打分；请按其 %2 分发。</translation>
    </message>
    <message>
        <source>The table %1 has no %2 to deal its rows out by.</source>
        <translation>表 %1 没有可用于分发各行的 %2。</translation>
    </message>
    <message>
        <source>the input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Bad rows of %1 that were skipped: %2.</source>
        <translation>%1 中跳过的问题行：%2 行。</translation>
    </message>
    <message>
        <source>%1 was not summarised with this model file.</source>
        <translation>%1 不是用此模型文件汇总的。</translation>
    </message>
    <message>
        <source>Orders by place</source>
        <translation>各地订单</translation>
    </message>
    <message>
        <source>%1 orders</source>
        <translation>%1 笔订单</translation>
    </message>
    <message>
        <source>%1 orders, training rows included</source>
        <translation>%1 笔订单，含训练样本</translation>
    </message>
    <message>
        <source>Its %1 predictions were made elsewhere, by the model of %2.</source>
        <translation>其 %1 条预测是在别处由%2的模型做出的。</translation>
    </message>
    <message>
        <source>The model of %1 did not make %2; name the run whose model was exported.</source>
        <translation>%2 不是由%1的模型产生的；请指定导出该模型的运行。</translation>
    </message>
    <message>
        <source>No row of %1 is a row of %2; write the keys as `predict` does.</source>
        <translation>%1 中没有任何一行属于%2；请按 `predict` 的方式书写键列。</translation>
    </message>
    <message>
        <source>%1 is not a language that Lifelens speaks; it has en and zh_CN.</source>
        <translation>Lifelens 不支持语言%1；可用的有 en 和 zh_CN。</translation>
    </message>
    <message>
        <source>The column %1 has %2, which the model cannot have written.</source>
        <translation>列 %1 含有%2，这不可能是该模型写出的。</translation>
    </message>
    <message>
        <source>The column %1 has empty cells, which the model cannot have written.</source>
        <translation>列 %1 含有空单元格，这不可能是该模型写出的。</translation>
    </message>
    <message>
        <source>Drift since training: %1 of the orders have moved to other needs.</source>
        <translation>训练以来的漂移：%1 的订单转向了其他需求。</translation>
    </message>
    <message>
        <source>The predictions differ in their column as_of; import those of one job at a time.</source>
        <translation>这些预测的 as_of 列不一致；请每次只导入一个任务的预测。</translation>
    </message>
    <message>
        <source>The predictions have the place %1 twice.</source>
        <translation>预测中地点%1出现了两次。</translation>
    </message>
    <message>
        <source>The evidence that came with %1 is damaged.</source>
        <translation>随%1附带的证据已损坏。</translation>
    </message>
    <message>
        <source>All sources, from 0 to 9</source>
        <translation>全部数据源，0 至 9</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Its rows are on the cluster; score with --reasons to bring more.</source>
        <translation>其数据在集群上；打分时加上 --reasons 可带回更多信息。</translation>
    </message>
    <message>
        <source>Of the %1 places, %2 are of categories that the model saw seldom or never.</source>
        <translation>在 %1 个地点中，%2 属于模型很少见或从未见过的类目。</translation>
    </message>
    <message>
        <source>Drift since training: the mix of bands among the places has moved by %1.</source>
        <translation>训练以来的漂移：各分档的地点构成变动了 %1。</translation>
    </message>
    <message>
        <source>How often a closed place scores above an open one.</source>
        <translation>已关闭地点的得分高于营业地点的频率。</translation>
    </message>
    <message>
        <source>The share of the closures that can be found while nine flags in ten are right.</source>
        <translation>在九成标记正确的前提下，能找出的关闭地点占比。</translation>
    </message>
    <message>
        <source>Part of the map</source>
        <translation>地图的一部分</translation>
    </message>
    <message>
        <source>Where the places are</source>
        <translation>地点分布</translation>
    </message>
    <message>
        <source>Places by category</source>
        <translation>各类目的地点</translation>
    </message>
    <message>
        <source>No place here has a category.</source>
        <translation>这里的地点都没有类目。</translation>
    </message>
    <message>
        <source>Places to look at first</source>
        <translation>优先查看的地点</translation>
    </message>
    <message>
        <source>%1 · places: %2</source>
        <translation>%1 · 地点：%2 个</translation>
    </message>
    <message>
        <source>No place is in this list.</source>
        <translation>此列表中没有地点。</translation>
    </message>
    <message>
        <source>Places by band</source>
        <translation>各分档的地点</translation>
    </message>
    <message>
        <source>The KLD that perfect quotas would still get from chance, with this many orders.</source>
        <translation>在这么多订单下，完美的配额仅因随机波动也会得到的 KLD。</translation>
    </message>
    <message>
        <source>Week to %1</source>
        <translation>截至 %1的一周</translation>
    </message>
    <message>
        <source>Need shares, then and now</source>
        <translation>需求占比：之前与现在</translation>
    </message>
    <message>
        <source>The last seven days of orders: %1 then, and %2 now</source>
        <translation>最近七天的订单：之前 %1 笔，现在 %2 笔</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>From the week to %1 to the week to %2, no need&apos;s share moved by more than chance.</source>
        <translation>从截至 %1的一周到截至 %2的一周，没有哪项需求的占比变化超出随机波动。</translation>
    </message>
    <message>
        <source>From the week to %1 to the week to %2, these shares moved by more than chance: %3.</source>
        <translation>从截至 %1的一周到截至 %2的一周，以下占比的变化超出随机波动：%3。</translation>
    </message>
    <message>
        <source>Mean KLD went from %1 to %2, where chance alone gives %3 and %4: the quotas fit clearly worse.</source>
        <translation>平均 KLD 从 %1 变为 %2，而仅随机波动就有 %3 和 %4：配额的匹配程度明显变差。</translation>
    </message>
    <message>
        <source>Mean KLD went from %1 to %2, where chance alone gives %3 and %4: the quotas fit clearly better.</source>
        <translation>平均 KLD 从 %1 变为 %2，而仅随机波动就有 %3 和 %4：配额的匹配程度明显变好。</translation>
    </message>
    <message>
        <source>Mean KLD went from %1 to %2, where chance alone gives %3 and %4: no clear difference.</source>
        <translation>平均 KLD 从 %1 变为 %2，而仅随机波动就有 %3 和 %4：没有明显差异。</translation>
    </message>
    <message>
        <source>Households known to have a child went from %1 to %2.</source>
        <translation>已识别有孩子的家庭从 %1 户变为 %2 户。</translation>
    </message>
    <message>
        <source>Since %1, %2 became known, %3 changed stage and %4 are no longer known.</source>
        <translation>自 %1以来，新识别 %2 户，%3 户改变了阶段，%4 户不再被识别。</translation>
    </message>
    <message>
        <source>The commonest move was from %1 to %2, made by %3.</source>
        <translation>最常见的变动是从%1到%2，共 %3 户。</translation>
    </message>
    <message>
        <source>Households by stage, then and now</source>
        <translation>各阶段的家庭：之前与现在</translation>
    </message>
    <message>
        <source>Then (%1)</source>
        <translation>之前（%1）</translation>
    </message>
    <message>
        <source>Now (%1)</source>
        <translation>现在（%1）</translation>
    </message>
    <message>
        <source>Flagged places went from %1 to %2.</source>
        <translation>被标记的地点从 %1 个变为 %2 个。</translation>
    </message>
    <message>
        <source>No place is newly flagged.</source>
        <translation>没有新标记的地点。</translation>
    </message>
    <message>
        <source>Newly flagged: %1, led by %2.</source>
        <translation>新标记 %1 个，排在最前的是%2。</translation>
    </message>
    <message>
        <source>No place was cleared.</source>
        <translation>没有地点被取消标记。</translation>
    </message>
    <message>
        <source>No longer flagged: %1, led by %2.</source>
        <translation>不再被标记 %1 个，排在最前的是%2。</translation>
    </message>
    <message>
        <source>A gap is a day with no rows at all.</source>
        <translation>空缺是指完全没有数据的一天。</translation>
    </message>
    <message>
        <source>A peak at night suggests that the times are in another zone.</source>
        <translation>夜间出现高峰，说明时间可能属于另一个时区。</translation>
    </message>
    <message>
        <source>The share of the rows that leave each column empty.</source>
        <translation>各列为空的行所占的比例。</translation>
    </message>
    <message>
        <source>%1: a report</source>
        <translation>%1报告</translation>
    </message>
    <message>
        <source>Lifelens report</source>
        <translation>Lifelens 报告</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>主要发现</translation>
    </message>
    <message>
        <source>Behind this report</source>
        <translation>报告依据</translation>
    </message>
    <message>
        <source>What changed since %1</source>
        <translation>自 %1以来的变化</translation>
    </message>
    <message>
        <source>The data and the run are the same as before.</source>
        <translation>数据和运行与之前相同。</translation>
    </message>
    <message>
        <source>More charts and tables</source>
        <translation>更多图表和表格</translation>
    </message>
    <message>
        <source>%1 is not a chart or a table; lifelens export --list names them all.</source>
        <translation>%1不是图表或表格；lifelens export --list 会列出全部名称。</translation>
    </message>
    <message>
        <source>The run %1, of the model %2: %3.</source>
        <translation>运行%1，模型为 %2：%3。</translation>
    </message>
    <message>
        <source>The busiest hour is %1, with %2 of the orders; %3 leads then, at %4.</source>
        <translation>最繁忙的时间是 %1，占订单的 %2；此时%3居首，占 %4。</translation>
    </message>
    <message>
        <source>%1 depends most on the hour: it has %2 of the orders at %3, against %4 over the day.</source>
        <translation>%1受时间影响最大：在 %3 占订单的 %2，而全天为 %4。</translation>
    </message>
    <message>
        <source>Of %1 orders from %2 to %3, the largest needs are %4.</source>
        <translation>从 %2到 %3的 %1 笔订单中，最大的需求是%4。</translation>
    </message>
    <message>
        <source>KLD measures how far quotas are from real orders. %1</source>
        <translation>KLD 衡量配额与真实订单的差距。%1</translation>
    </message>
    <message>
        <source>No need&apos;s quota is further off than chance would explain.</source>
        <translation>没有哪项需求的配额偏差超出随机波动。</translation>
    </message>
    <message>
        <source>The worst mismatch that remains: %1</source>
        <translation>仍然存在的最大错配：%1</translation>
    </message>
    <message>
        <source>In %1, no household is known to have a child.</source>
        <translation>%1，没有已识别有孩子的家庭。</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 households are known to have a child; the largest stages are %4.</source>
        <translation>%1，%3 户家庭中有 %2 户已识别有孩子；户数最多的阶段是%4。</translation>
    </message>
    <message>
        <source>In that month, %1 became known and %2 changed stage.</source>
        <translation>当月新识别 %1 户，%2 户改变了阶段。</translation>
    </message>
    <message>
        <source>Next month, %1 are likely to enter a new stage: %2.</source>
        <translation>下个月预计有 %1 户进入新阶段：%2。</translation>
    </message>
    <message>
        <source>With activity up to %1, %2 of %3 places are flagged.</source>
        <translation>根据截至 %1的活跃数据，%3 个地点中有 %2 个被标记。</translation>
    </message>
    <message>
        <source>Of those that nobody has checked, %1 can be taken as expired and %2 wait for review; reviewers have decided %3.</source>
        <translation>在无人核查过的地点中，%1 个可视为过期，%2 个等待复核；复核人已判定 %3 个。</translation>
    </message>
    <message>
        <source>The commonest categories among the flagged are %1.</source>
        <translation>被标记地点中最常见的类目是%1。</translation>
    </message>
    <message>
        <source>Its dataset has been deleted. Refresh the report on another.</source>
        <translation>其数据集已被删除。请在其他数据集上刷新报告。</translation>
    </message>
    <message>
        <source>This takes a run on %1; train one first.</source>
        <translation>这需要%1上的一次运行；请先训练。</translation>
    </message>
    <message>
        <source>Its run has been deleted. Refresh the report to use the present one.</source>
        <translation>其运行已被删除。请刷新报告以使用当前的运行。</translation>
    </message>
    <message>
        <source>Mined from each user&apos;s weeks among the training rows</source>
        <translation>从训练样本中每位用户的各周挖掘得出</translation>
    </message>
    <message>
        <source>Each cell is one need at one hour of the day.</source>
        <translation>每个单元格是一天中某个小时的一项需求。</translation>
    </message>
    <message>
        <source>Each column is an hour of the day, split among the needs.</source>
        <translation>每一列是一天中的一个小时，按需求划分。</translation>
    </message>
    <message>
        <source>Each cell is one hour of one weekday.</source>
        <translation>每个单元格是一周中某一天的一个小时。</translation>
    </message>
    <message>
        <source>Each column is a stretch of time, split among the needs.</source>
        <translation>每一列是一段时间，按需求划分。</translation>
    </message>
    <message>
        <source>Each hexagon sums the orders placed in it; one with few orders is drawn smaller.</source>
        <translation>每个网格汇总其中的订单；订单很少的网格画得较小。</translation>
    </message>
    <message>
        <source>Each bar is one of the areas with the most orders, split among the needs.</source>
        <translation>每一条是订单最多的区域之一，按需求划分。</translation>
    </message>
    <message>
        <source>The areas in order, with the orders that each figure rests on.</source>
        <translation>按顺序排列的区域，以及每个数字所依据的订单数。</translation>
    </message>
    <message>
        <source>Each need over all the orders shown.</source>
        <translation>各项需求在所示全部订单中的情况。</translation>
    </message>
    <message>
        <source>Lift is how many times likelier the first need makes the second in the same week.</source>
        <translation>提升度是指第一项需求使第二项需求在同一周内出现的可能性变为几倍。</translation>
    </message>
    <message>
        <source>Places in the expired band can be closed unseen; those in the review band need a person.</source>
        <translation>过期档的地点无需查看即可关闭；复核档的地点需要人工判定。</translation>
    </message>
    <message>
        <source>Each hexagon counts the listed places in it.</source>
        <translation>每个网格统计其中列出的地点数。</translation>
    </message>
    <message>
        <source>The kinds of place that are listed most.</source>
        <translation>列表中最多的地点类目。</translation>
    </message>
    <message>
        <source>The first places of the list: those likeliest to be closed and most visited.</source>
        <translation>列表中最靠前的地点：最可能已关闭且访问最多。</translation>
    </message>
    <message>
        <source>Precision is the share of flagged places that had closed; recall is the share of closures flagged.</source>
        <translation>精确率是被标记地点中确已关闭的占比；召回率是关闭地点中被标记的占比。</translation>
    </message>
    <message>
        <source>How many places each threshold would flag.</source>
        <translation>每个阈值会标记多少地点。</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Each table as it was read</source>
        <translation>各表被读取时的状态</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>首日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>末日</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>创建日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>An estimate of boosting the needs of the likelier way, by delivery or in store.</source>
        <translation>对加权更可能的履约方式（到家或到店）的需求所作的估计。</translation>
    </message>
    <message>
        <source>A hit is a test order of the need that the pop-up would have offered.</source>
        <translation>命中是指测试订单的需求正是弹窗会推荐的需求。</translation>
    </message>
    <message>
        <source>The noise floor is the KLD that perfect quotas would have, by chance alone.</source>
        <translation>噪声水平是完美的配额仅因随机波动也会有的 KLD。</translation>
    </message>
    <message>
        <source>KLD in figures</source>
        <translation>KLD 数据</translation>
    </message>
    <message>
        <source>Each need&apos;s share of the final lists, with quotas and by score alone.</source>
        <translation>各项需求在最终列表中的占比：使用配额与仅按得分排序的对比。</translation>
    </message>
    <message>
        <source>Lift is the change against the control; an interval that crosses zero is no clear difference.</source>
        <translation>提升度是相对对照组的变化；区间跨过零表示没有明显差异。</translation>
    </message>
    <message>
        <source>KLD is how far the quotas are from the real orders; 0 is a perfect match.</source>
        <translation>KLD 是配额与真实订单的差距；0 表示完全匹配。</translation>
    </message>
    <message>
        <source>Above zero, a need has more of the page than of the orders; below zero, less.</source>
        <translation>高于零表示该需求在页面中的占比高于订单占比；低于零则相反。</translation>
    </message>
    <message>
        <source>Each need&apos;s share of the real orders, beside its share of the page.</source>
        <translation>各项需求在真实订单中的占比，与其在页面中的占比并列。</translation>
    </message>
    <message>
        <source>Where the quotas are furthest from the real orders.</source>
        <translation>配额与真实订单差距最大的位置。</translation>
    </message>
    <message>
        <source>The areas whose quotas are furthest from their real orders.</source>
        <translation>配额与真实订单差距最大的区域。</translation>
    </message>
    <message>
        <source>%1 is no choice for %2, which can be %3.</source>
        <translation>%1不是 %2 的可选值；可选值有 %3。</translation>
    </message>
    <message>
        <source>There is nothing to report yet; train a model first.</source>
        <translation>暂无可报告的内容；请先训练模型。</translation>
    </message>
    <message>
        <source>This report shows several datasets, so each part can be refreshed only on its own.</source>
        <translation>此报告包含多个数据集，因此各部分只能在各自的数据集上刷新。</translation>
    </message>
    <message>
        <source>There is no report %1 in this workspace.</source>
        <translation>此工作区中没有报告%1。</translation>
    </message>
    <message>
        <source>There is already a report %1; choose another name.</source>
        <translation>已有报告%1；请换一个名称。</translation>
    </message>
    <message>
        <source>Each run on the same test rows, held against the first.</source>
        <translation>各次运行在相同测试样本上的表现，与第一次运行相比。</translation>
    </message>
    <message>
        <source>The settings and inputs in which the runs differ.</source>
        <translation>各次运行之间不同的参数和输入。</translation>
    </message>
    <message>
        <source>How training went, step by step.</source>
        <translation>训练的逐步过程。</translation>
    </message>
    <message>
        <source>The main figure within each slice of the test rows.</source>
        <translation>测试样本各切片内的主要指标。</translation>
    </message>
    <message>
        <source>The truth against the answer; the diagonal is right.</source>
        <translation>真实值与预测值的对照；对角线为正确。</translation>
    </message>
    <message>
        <source>A model is calibrated if what it gives 70% comes true 70% of the time.</source>
        <translation>如果模型给出 70% 的事情有 70% 成真，它就是校准良好的。</translation>
    </message>
    <message>
        <source>How much worse the model does when a group of features is hidden from it.</source>
        <translation>对模型隐藏一组特征后，其表现变差多少。</translation>
    </message>
    <message>
        <source>How often the stage was right, in households whose births the model never saw.</source>
        <translation>在模型从未见过出生记录的家庭中，阶段判断正确的频率。</translation>
    </message>
    <message>
        <source>The households known to have a child, by the stage that they are in.</source>
        <translation>已识别有孩子的家庭，按所处阶段划分。</translation>
    </message>
    <message>
        <source>A row is the stage in the month before, and a column the stage after.</source>
        <translation>行是上个月的阶段，列是之后的阶段。</translation>
    </message>
    <message>
        <source>The households whose child is likely to reach a new stage next month.</source>
        <translation>孩子下个月可能进入新阶段的家庭。</translation>
    </message>
    <message>
        <source>The true stage against the answer; the diagonal is right.</source>
        <translation>真实阶段与预测阶段的对照；对角线为正确。</translation>
    </message>
    <message>
        <source>What was thought of one household&apos;s stage, month by month.</source>
        <translation>对一户家庭所处阶段的逐月判断。</translation>
    </message>
    <message>
        <source>How one month&apos;s purchases were fused with what was known before.</source>
        <translation>一个月的购买如何与此前已知的信息融合。</translation>
    </message>
    <message>
        <source>How likely each month is to be that of the child&apos;s birth.</source>
        <translation>每个月份是孩子出生月份的可能性。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>工作表 %1</translation>
    </message>
    <message>
        <source>Most of all, %1 went from %2 to %3.</source>
        <translation>其中 %1 变化最大，从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>The predictions have the household %1 twice in %2.</source>
        <translation>预测中家庭%1在 %2 出现了两次。</translation>
    </message>
    <message>
        <source>With a probability of %1 or more</source>
        <translation>概率不低于 %1</translation>
    </message>
    <message>
        <source>Of the %1 events, %2 have only categories, attributes and words that the model saw seldom or never.</source>
        <translation>在 %1 个事件中，%2 只含有模型很少见或从未见过的类目、属性和词。</translation>
    </message>
    <message>
        <source>Drift since training: the mix of stages among known households has moved by %1.</source>
        <translation>训练以来的漂移：已识别家庭的阶段构成变动了 %1。</translation>
    </message>
    <message>
        <source>How often a stage was right when it was the answer, averaged over the stages.</source>
        <translation>某阶段作为预测结果时正确的频率，按各阶段平均。</translation>
    </message>
    <message>
        <source>How often a true stage was found, averaged over the stages.</source>
        <translation>真实阶段被找出的频率，按各阶段平均。</translation>
    </message>
    <message>
        <source>%1 was made elsewhere, so its new months must be too.</source>
        <translation>%1是在别处生成的，因此其新月份也必须在别处生成。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Standard input is not in Arrow&apos;s streaming format; other files go with --file.</source>
        <translation>标准输入不是 Arrow 流格式；其他文件请用 --file 传入。</translation>
    </message>
    <message>
        <source>it does not hold the rows that were saved in it</source>
        <translation>其中不是当初保存的那些行</translation>
    </message>
    <message>
        <source>%1 does not have the columns that `summarise` writes.</source>
        <translation>%1 没有 `summarise` 所写的列。</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>验证准确率</translation>
    </message>
    <message>
        <source>Validation loss of the trees</source>
        <translation>树模型的验证损失</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化强度</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A QDate format.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A QDate format.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>%1 is already there; a backup needs a new folder.</source>
        <translation>%1 已存在；备份需要一个新文件夹。</translation>
    </message>
    <message>
        <source>A backup cannot lie inside its workspace.</source>
        <translation>备份不能放在其工作区之内。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Another program keeps deleting from the workspace; back it up when that has finished.</source>
        <translation>另一个程序正在不断删除工作区的内容；请在其结束后再备份。</translation>
    </message>
    <message>
        <source>It is of the table %1 in %2: import that again, or go back to a backup.</source>
        <translation>它属于%2中的表 %1：请重新导入该表，或改用备份。</translation>
    </message>
    <message>
        <source>It is of an earlier version of the table %1 in %2, which only undo and older runs read.</source>
        <translation>它属于%2中表 %1 的较早版本，只有撤销操作和较早的运行会读取。</translation>
    </message>
    <message>
        <source>It is of the run %1: delete that and train again, or go back to a backup.</source>
        <translation>它属于运行%1：请删除该运行并重新训练，或改用备份。</translation>
    </message>
    <message>
        <source>The catalogue, workspace.sqlite, is damaged; go back to a backup.</source>
        <translation>目录文件 workspace.sqlite 已损坏；请改用备份。</translation>
    </message>
    <message>
        <source>Reading every file</source>
        <translation>正在读取每个文件</translation>
    </message>
    <message>
        <source>%1 is empty, though the workspace has files; copy it again.</source>
        <translation>工作区中有文件，但 %1 是空的；请重新复制。</translation>
    </message>
    <message>
        <source>CUDA needs an NVIDIA card, and a Lifelens that was built with a CUDA build of LibTorch.</source>
        <translation>CUDA 需要 NVIDIA 显卡，以及用 CUDA 版 LibTorch 构建的 Lifelens。</translation>
    </message>
    <message>
        <source>The numbers of training; auto takes bfloat16 where the processor is quick at it.</source>
        <translation>训练所用的数值精度；auto 会在处理器擅长时使用 bfloat16。</translation>
    </message>
    <message>
        <source>Save, copy or add to the report</source>
        <translation>保存、复制或加入报告</translation>
    </message>
    <message>
        <source>Save the picture at a size…</source>
        <translation>按指定尺寸保存图片…</translation>
    </message>
    <message>
        <source>The picture&apos;s size</source>
        <translation>图片尺寸</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>A slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>A printed page</source>
        <translation>打印页面</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Fit for</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3</source>
        <translation>第 %1 至 %2 行，共 %3 行</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>表中的行</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Import what a cluster scored with it…</source>
        <translation>导入集群用它打分的结果…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Planned split</source>
        <translation>计划分流比例</translation>
    </message>
    <message>
        <source>A/B results by need</source>
        <translation>各需求的 A/B 结果</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>图表和表格</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove from the report</source>
        <translation>从报告中移除</translation>
    </message>
    <message>
        <source>%1: kept as it was, and never refreshed</source>
        <translation>%1：保持原样，不会刷新</translation>
    </message>
    <message>
        <source>Choose a chart or a table above.</source>
        <translation>请在上方选择图表或表格。</translation>
    </message>
    <message>
        <source>Open with the findings</source>
        <translation>以主要发现开篇</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Keep and edit…</source>
        <translation>保存并编辑…</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写出报告</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Refreshing the report</source>
        <translation>正在刷新报告</translation>
    </message>
    <message>
        <source>Scores the newer data if need be, shows the present runs, and says what changed.</source>
        <translation>必要时为较新的数据打分，显示当前的运行，并说明变化。</translation>
    </message>
    <message>
        <source>Refresh on this dataset</source>
        <translation>在此数据集上刷新</translation>
    </message>
    <message>
        <source>New report…</source>
        <translation>新建报告…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Rename the report</source>
        <translation>重命名报告</translation>
    </message>
    <message>
        <source>Putting the report together…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Ready: all studies</source>
        <translation>现成报告：全部课题</translation>
    </message>
    <message>
        <source>Ready: %1</source>
        <translation>现成报告：%1</translation>
    </message>
    <message>
        <source>A ready report always shows the present runs.</source>
        <translation>现成报告始终显示当前的运行。</translation>
    </message>
    <message>
        <source>This report is empty</source>
        <translation>此报告是空的</translation>
    </message>
    <message>
        <source>Choose “Add to the report” in the menu of any chart or table.</source>
        <translation>请在任一图表或表格的菜单中选择“加入报告”。</translation>
    </message>
    <message>
        <source>Go to the needs</source>
        <translation>前往需求页</translation>
    </message>
    <message>
        <source>No report yet</source>
        <translation>还没有报告</translation>
    </message>
    <message>
        <source>Its name, which is also its title</source>
        <translation>报告名称，同时也是标题</translation>
    </message>
    <message>
        <source>Save a copy of the report</source>
        <translation>保存报告副本</translation>
    </message>
    <message>
        <source>New report</source>
        <translation>新建报告</translation>
    </message>
    <message>
        <source>Delete the report %1?</source>
        <translation>删除报告%1？</translation>
    </message>
    <message>
        <source>Its captions go with it. This cannot be undone.</source>
        <translation>其说明文字将一并删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Back up the workspace</source>
        <translation>备份工作区</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>正在备份</translation>
    </message>
    <message>
        <source>Check the workspace</source>
        <translation>检查工作区</translation>
    </message>
    <message>
        <source>Checking the workspace</source>
        <translation>正在检查工作区</translation>
    </message>
    <message>
        <source>Follow the system&apos;s language</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>Restart Lifelens in that language?</source>
        <translation>以该语言重启 Lifelens？</translation>
    </message>
    <message>
        <source>Otherwise it takes effect at the next start.</source>
        <translation>否则将在下次启动时生效。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>The manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>The Lifelens manual</source>
        <translation>Lifelens 手册</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>%1, as on %2</source>
        <translation>%1，截至 %2</translation>
    </message>
    <message>
        <source>My report</source>
        <translation>我的报告</translation>
    </message>
    <message>
        <source>Add to the report</source>
        <translation>加入报告</translation>
    </message>
    <message>
        <source>Copy or add to the report</source>
        <translation>复制或加入报告</translation>
    </message>
    <message>
        <source>Copy the rows, up to %1</source>
        <translation>复制各行，最多 %1 行</translation>
    </message>
    <message>
        <source>Which households</source>
        <translation>哪些家庭</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Click a bar for the list.</source>
        <translation>点击条形可查看名单。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>人群</translation>
    </message>
    <message>
        <source>Training %1 models</source>
        <translation>正在训练 %1 个模型</translation>
    </message>
    <message>
        <source>No household is that likely to enter a stage.</source>
        <translation>没有家庭以这么高的概率进入新阶段。</translation>
    </message>
    <message>
        <source>These are the latest; the Experiments page has all %1.</source>
        <translation>这里只列出最近的运行；全部 %1 次运行见实验页。</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 不是有限的数</translation>
    </message>
    <message>
        <source>Also delete the dataset&apos;s review decisions.</source>
        <translation>同时删除该数据集的复核判定。</translation>
    </message>
    <message>
        <source>Rows that were added, and differ from an earlier row only in columns that are left out: %1. If they are repeats, undo the import and ignore those columns.</source>
        <translation>已添加、且与先前某行仅在未导入的列上不同的行：%1。如果它们是重复行，请撤销本次导入并忽略这些列。</translation>
    </message>
    <message>
        <source>Read from the same file before with another mapping, and replaced: %1.</source>
        <translation>先前以另一种映射从同一文件读入、现已替换的行：%1。</translation>
    </message>
    <message>
        <source>The table is unchanged.</source>
        <translation>表没有变化。</translation>
    </message>
    <message>
        <source>CSV, TSV, xlsx, Parquet, JSON, GeoJSON or SQLite files, or folders of them.</source>
        <translation>CSV、TSV、xlsx、Parquet、JSON、GeoJSON 或 SQLite 文件，或包含它们的文件夹。</translation>
    </message>
    <message>
        <source>What to do with rows that the table or an earlier file already has; skip by default.</source>
        <translation>如何处理表中或先前文件中已有的行；默认为 skip。</translation>
    </message>
    <message>
        <source>One character, tab or \001; found from the file by default.</source>
        <translation>一个字符、tab 或 \001；默认根据文件判断。</translation>
    </message>
    <message>
        <source>How a quote is written inside a quoted cell, or none if no cell is quoted.</source>
        <translation>带引号的单元格内如何书写引号；若单元格都不带引号，则为 none。</translation>
    </message>
    <message>
        <source>Keep these choices for the dataset: every run of it, now or later, uses them.</source>
        <translation>为数据集保存这些选择：它现在和以后的每个运行都会使用。</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Set the dataset&apos;s target precision, and both thresholds from it.</source>
        <translation>设置数据集的目标精确率，并据此设置两个阈值。</translation>
    </message>
    <message>
        <source>Standard input is Arrow streams, one after another. Each names its kind of table in its schema&apos;s metadata, under kind; with none, it is events, or activity for a model of places. The time zone and the mapping are by default those that the model&apos;s training data was imported with.</source>
        <translation>标准输入是依次排列的 Arrow 流。每个流在其 schema 元数据的 kind 下写明表类型；未写明时为 events，地点模型则为 activity。时区和映射默认沿用导入模型训练数据时的设置。</translation>
    </message>
    <message>
        <source>Add the life stage that a needs model with stages_run infers for each user.</source>
        <translation>添加带有 stages_run 的需求模型为每位用户推断的人生阶段。</translation>
    </message>
    <message>
        <source>A setting of the study, for every model.</source>
        <translation>课题的一个参数，用于所有模型。</translation>
    </message>
    <message>
        <source>The data is fit for training.</source>
        <translation>数据可以用于训练。</translation>
    </message>
    <message>
        <source>Train nothing; list the rows and columns that training would use and leave out.</source>
        <translation>不训练，只列出训练将使用和排除的行与列。</translation>
    </message>
    <message>
        <source>Delete a table&apos;s earlier versions, which undo would bring back.</source>
        <translation>删除表的早期版本，即 undo 可以恢复的版本。</translation>
    </message>
    <message>
        <source>The earlier versions are deleted, except those that a run or a saved report uses.</source>
        <translation>早期版本已删除，运行或已保存报告仍在使用的除外。</translation>
    </message>
    <message>
        <source>For dates in an unusual form, such as %y%m%d or dd.MM.yy HHmm.</source>
        <translation>用于格式少见的日期，例如 %y%m%d 或 dd.MM.yy HHmm。</translation>
    </message>
    <message>
        <source>The data, the run or your choices have changed since this report was saved; refresh it to see what changed.</source>
        <translation>保存此报告后，数据、运行或你的选择已有变化；刷新即可查看变化。</translation>
    </message>
    <message>
        <source>Rows with a stray date, such as %1, are not drawn: %2. %3</source>
        <translation>日期异常（例如 %1）而未绘出的行：%2。%3</translation>
    </message>
    <message>
        <source>The times of %1 are not in the column that training converted from %2, so those with no offset are taken as local; give --source-zone if they are not.</source>
        <translation>%1 的时间不在训练时从 %2 转换的那一列中，因此不带偏移的时间按本地时间处理；若并非如此，请指定 --source-zone。</translation>
    </message>
    <message>
        <source>No event is a purchase that was neither refunded nor cancelled; import the events again with the right behaviour, status and amount.</source>
        <translation>没有任何事件是未退款且未取消的购买；请用正确的 behaviour、status 和 amount 重新导入事件。</translation>
    </message>
    <message>
        <source>a meaning for each behaviour of the events, which an import can give</source>
        <translation>事件中每种行为的含义（可在导入时指定）</translation>
    </message>
    <message>
        <source>events that are purchases</source>
        <translation>属于购买的事件</translation>
    </message>
    <message>
        <source>The stored orders have %1 as their %2, which the catalogue does not list.</source>
        <translation>已存储订单的%2为%1，而目录中没有列出该值。</translation>
    </message>
    <message>
        <source>The orders have over %1 values of %2, which is too many to chart or filter by.</source>
        <translation>订单的%2有超过 %1 个取值，太多，无法据此绘图或筛选。</translation>
    </message>
    <message>
        <source>Orders with a need, from %1 users.</source>
        <translation>有需求的订单，来自 %1 位用户。</translation>
    </message>
    <message>
        <source>Views, clicks and other events, as history only.</source>
        <translation>浏览、点击及其他事件，仅作为历史。</translation>
    </message>
    <message>
        <source>Orders of %1, which is new since training. They count as real orders, and the model gives them no probability until it is retrained.</source>
        <translation>%1的订单，该需求在训练之后才出现。它们计入真实订单，但在重新训练之前模型不会给出其概率。</translation>
    </message>
    <message>
        <source>Purchases with no need. They count only as history, until their categories are given needs on the Data page.</source>
        <translation>没有需求的购买。在“数据”页为其类目指定需求之前，它们仅作为历史。</translation>
    </message>
    <message>
        <source>Payments of an order that is already counted.</source>
        <translation>已计入订单的支付。</translation>
    </message>
    <message>
        <source>Orders that are refunded, cancelled or have a negative amount.</source>
        <translation>已退款、已取消或金额为负的订单。</translation>
    </message>
    <message>
        <source>Events whose behaviour is neither a purchase nor a view.</source>
        <translation>行为既非购买也非浏览的事件。</translation>
    </message>
    <message>
        <source>Every event before an order is known when its page opens, the cart included (session_gap=0).</source>
        <translation>页面打开时，订单之前的所有事件都已知，包括加购（session_gap=0）。</translation>
    </message>
    <message>
        <source>The views, cart and other orders of an order&apos;s own visit: its user&apos;s events that follow each other within %1 minutes.</source>
        <translation>订单所在那次访问中的浏览、加购和其他订单：即该用户彼此间隔不超过 %1 分钟的事件。</translation>
    </message>
    <message>
        <source>An order&apos;s location is where the customer already was, as for check-ins or a delivery address (location=order).</source>
        <translation>订单的位置就是顾客当时所在的位置，如签到或收货地址（location=order）。</translation>
    </message>
    <message>
        <source>An order&apos;s own area, city and coordinates. The model gets the user&apos;s own position, or else the location of their previous event.</source>
        <translation>订单自身的区域、城市和坐标。模型得到的是用户自己的位置，没有时则用其上一个事件的位置。</translation>
    </message>
    <message>
        <source>The column %1 of the users table, which gives away the need of each user&apos;s latest order.</source>
        <translation>users 表的列%1，它泄露了每位用户最近一笔订单的需求。</translation>
    </message>
    <message>
        <source>One user placed %1 of all orders, and may be a test or business account. Intervals and findings count them as one user.</source>
        <translation>一位用户下了全部订单的 %1，可能是测试账号或企业账号。区间和结论都把其计为一位用户。</translation>
    </message>
    <message>
        <source>%1 with no need</source>
        <translation>%1 笔没有需求</translation>
    </message>
    <message>
        <source>%1 with a stray date</source>
        <translation>%1 笔日期异常</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>Orders that have no need, and so are in no share: %1.</source>
        <translation>没有需求、因而不计入任何占比的订单：%1。</translation>
    </message>
    <message>
        <source>Events that are left out for a date far outside all the others: %1.</source>
        <translation>因日期远离其他事件而被排除的事件：%1。</translation>
    </message>
    <message>
        <source>Learn an embedding of each user, which tends to overfit, and puts their ids in the model file.</source>
        <translation>为每位用户学习一个嵌入；这容易过拟合，且会把用户 id 写入模型文件。</translation>
    </message>
    <message>
        <source>Of the %1 orders since training, %2 are in areas and %3 of categories that the model saw seldom or never.</source>
        <translation>训练之后的 %1 笔订单中，%2 所在的区域、%3 所属的类目是模型很少见到或从未见过的。</translation>
    </message>
    <message>
        <source>%1 of them are by users who have no embedding.</source>
        <translation>其中 %1 来自没有嵌入的用户。</translation>
    </message>
    <message>
        <source>Is an order&apos;s location where the customer already was, as for check-ins or a delivery address? If so, choose order. If it is the shop&apos;s, keep previous: the model then gets the user&apos;s own position, or else the location of their previous event.</source>
        <translation>订单的位置是否就是顾客当时所在的位置（如签到或收货地址）？如果是，请选择 order。如果是商户的位置，请保留 previous：此时模型得到的是用户自己的位置，没有时则用其上一个事件的位置。</translation>
    </message>
    <message>
        <source>Events less than this many minutes apart are one visit. The model does not see the views, the cart or the other orders of the visit that it predicts.</source>
        <translation>间隔小于此分钟数的事件属于同一次访问。模型看不到所预测的那次访问中的浏览、加购和其他订单。</translation>
    </message>
    <message>
        <source>Places that were scored elsewhere, on data that was not validated here.</source>
        <translation>在别处评分的地点，其数据未在此处校验。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核查</translation>
    </message>
    <message>
        <source>%1 of %2 had closed</source>
        <translation>%2 个中有 %1 个已关闭</translation>
    </message>
    <message>
        <source>A random audit of the band has confirmed a precision above %1: %2.</source>
        <translation>对该分档的随机抽检已确认精确率高于 %1：%2。</translation>
    </message>
    <message>
        <source>A random audit of the band shows a precision below %1: only %2. Do not expire places unseen.</source>
        <translation>对该分档的随机抽检显示精确率低于 %1：只有 %2。请勿不经复核就将地点置为过期。</translation>
    </message>
    <message>
        <source>This assumes that checks were chosen at random, by outcome, by score or by idle months; no random audit has confirmed it yet.</source>
        <translation>这里假设核查是随机选取的，或按结果、得分、无活跃月数选取的；尚无随机抽检加以确认。</translation>
    </message>
    <message>
        <source>%1 In the audit so far, %2.</source>
        <translation>%1目前的抽检中，%2。</translation>
    </message>
    <message>
        <source>Of %1 held-out places at %2 or more, %3 had closed, so the precision among unchecked places is at least %4 with 95% confidence.</source>
        <translation>得分不低于 %2 的 %1 个留出地点中有 %3 个已关闭，因此在 95% 置信度下，未核查地点的精确率至少为 %4。</translation>
    </message>
    <message>
        <source>%1 That is corrected from %2, since the checked places have more closures or higher scores than the others.</source>
        <translation>%1该值由 %2 校正而来，因为已核查地点的关闭比例或得分高于其他地点。</translation>
    </message>
    <message>
        <source>The model&apos;s expired band is empty: no threshold surely reaches a precision of %1.</source>
        <translation>模型的过期分档为空：没有任何阈值能确保达到 %1 的精确率。</translation>
    </message>
    <message>
        <source>Places, scored on the activity from %1 to %2.</source>
        <translation>地点，依据 %1 至 %2 的活跃数据评分。</translation>
    </message>
    <message>
        <source>Values of activity or events dated outside the months of their source, such as %1. They are left out.</source>
        <translation>日期不在其数据源月份范围内的活跃数据或事件，例如 %1。已排除。</translation>
    </message>
    <message>
        <source>Checks dated before 1971, or long after the activity and the other checks. They are left out.</source>
        <translation>日期早于 1971 年，或远晚于活跃数据和其他核查的核查。已排除。</translation>
    </message>
    <message>
        <source>Closing dates before 1971, or long after the data ends, are placeholders for an open place. They count as empty.</source>
        <translation>早于 1971 年或远晚于数据结束的关闭日期，是营业中地点的占位值。按空值处理。</translation>
    </message>
    <message>
        <source>Places with a label, of which %1 had closed.</source>
        <translation>有标签的地点，其中 %1 个已关闭。</translation>
    </message>
    <message>
        <source>Repeated checks, closing dates and decisions. A place counts once a month in training, and once in all in testing.</source>
        <translation>重复的核查、关闭日期和判定。一个地点在训练中每月计一次，在测试中总共计一次。</translation>
    </message>
    <message>
        <source>Checks and decisions with no month of activity before them.</source>
        <translation>此前没有任何活跃月份的核查和判定。</translation>
    </message>
    <message>
        <source>Checks, closing dates and decisions after the month that date is set to.</source>
        <translation>晚于 date 所设月份的核查、关闭日期和判定。</translation>
    </message>
    <message>
        <source>Closing dates before the place&apos;s first activity. They count as empty.</source>
        <translation>早于该地点首次活跃的关闭日期。按空值处理。</translation>
    </message>
    <message>
        <source>Few checks found a place open, so every place with no closing date counts as open.</source>
        <translation>核查为营业的地点很少，因此所有没有关闭日期的地点都按营业计。</translation>
    </message>
    <message>
        <source>Few open places were checked at random lately, so some that are active now count as open, in training only.</source>
        <translation>近期随机核查的营业地点很少，因此部分当前活跃的地点按营业计，仅用于训练。</translation>
    </message>
    <message>
        <source>Closing dates after the last open check are used in training only, since no open place of the same date can be tested beside them.</source>
        <translation>晚于最后一次营业核查的关闭日期仅用于训练，因为没有同期的营业地点可与之一同测试。</translation>
    </message>
    <message>
        <source>%1 alone all but gives the label, so the figures may flatter the model.</source>
        <translation>仅凭%1几乎就能得出标签，因此各项指标可能高估模型。</translation>
    </message>
    <message>
        <source>%1 alone all but gives the label, so it was left out. If it is known before a check, set giveaways=keep.</source>
        <translation>仅凭%1几乎就能得出标签，因此已将其排除。如果它在核查之前就已知，请设置 giveaways=keep。</translation>
    </message>
    <message>
        <source>%1 describes the place or the row, not its activity, so it is no sign of life. An attribute belongs in the table of places.</source>
        <translation>%1描述的是地点或行本身，而非其活跃情况，因此不是活跃迹象。属性应放在 places 表中。</translation>
    </message>
    <message>
        <source>verified_on was written on or after the checks, so both its dates and their absence give the label. It was left out.</source>
        <translation>verified_on 是在核查当天或之后写入的，其日期和缺失都会泄露标签。已将其排除。</translation>
    </message>
    <message>
        <source>There are too few checks and audits to calibrate the model, so its probabilities are averaged with those of the rule recency.</source>
        <translation>核查和抽检太少，无法校准模型，因此其概率与规则 recency 的概率取平均。</translation>
    </message>
    <message>
        <source>The precision that the expired band must surely have, from 0.5 to 0.999. The dataset keeps it. If empty, the dataset&apos;s, which is 0.95 at first.</source>
        <translation>过期分档必须确保达到的精确率，0.5 至 0.999。数据集会保存该值。留空则使用数据集的值，初始为 0.95。</translation>
    </message>
    <message>
        <source>What becomes of an attribute or a source that alone all but gives the label.</source>
        <translation>如何处理仅凭自身几乎就能得出标签的属性或数据源。</translation>
    </message>
    <message>
        <source>Random audit</source>
        <translation>随机抽检</translation>
    </message>
    <message>
        <source>95% lower bound for unchecked places</source>
        <translation>未核查地点的 95% 下界</translation>
    </message>
    <message>
        <source>None of the shares that you gave a weight has data here, so the weights are fitted.</source>
        <translation>你指定了权重的占比在此处都没有数据，因此权重由拟合得出。</translation>
    </message>
    <message>
        <source>Mean KLD is infinite: a need that has orders gets no quota (%1).</source>
        <translation>平均 KLD 为无穷大：有订单的需求没有分到配额（%1）。</translation>
    </message>
    <message>
        <source>Mean KLD is %1 with the model. Without it, a need that has orders gets no quota.</source>
        <translation>使用模型时平均 KLD 为 %1。不使用模型时，有订单的需求会分不到配额。</translation>
    </message>
    <message>
        <source>past orders by period</source>
        <translation>按时段的历史订单</translation>
    </message>
    <message>
        <source>the other shares alone</source>
        <translation>其他占比</translation>
    </message>
    <message>
        <source>Mean KLD is %1 with the model, and %2 with %3.</source>
        <translation>平均 KLD 在使用模型时为 %1，使用%3时为 %2。</translation>
    </message>
    <message>
        <source>The model cuts mean KLD by %1, from %2 with %3 to %4; chance alone would give %5.</source>
        <translation>模型使平均 KLD 降低 %1，从使用%3时的 %2 降至 %4；仅随机波动就会带来 %5。</translation>
    </message>
    <message>
        <source>The model raises mean KLD by %1, from %2 with %3 to %4; chance alone would give %5.</source>
        <translation>模型使平均 KLD 升高 %1，从使用%3时的 %2 升至 %4；仅随机波动就会带来 %5。</translation>
    </message>
    <message>
        <source>%1 One user placed most of them.</source>
        <translation>%1其中大部分来自同一位用户。</translation>
    </message>
    <message>
        <source>KLD with the model against the strongest baseline, %1; below zero, the model helps.</source>
        <translation>使用模型与最强基线（%1）的 KLD 之差；小于零表示模型有帮助。</translation>
    </message>
    <message>
        <source>The week to %1 has too few orders (%2) or users to compare the needs&apos; shares.</source>
        <translation>截至 %1 的一周订单（%2）或用户太少，无法比较各需求的占比。</translation>
    </message>
    <message>
        <source>%1 is new, with %2 of the orders in the week to %3.</source>
        <translation>%1 是新出现的需求，占截至 %3 的一周订单的 %2。</translation>
    </message>
    <message>
        <source>A need that has orders now gets no quota, so mean KLD is infinite. Retrain, or give it a floor.</source>
        <translation>现在有订单的需求没有分到配额，因此平均 KLD 为无穷大。请重新训练，或为其设置下限。</translation>
    </message>
    <message>
        <source>Every need that has orders now gets a quota; mean KLD is %1.</source>
        <translation>现在每个有订单的需求都分到了配额；平均 KLD 为 %1。</translation>
    </message>
    <message>
        <source>Apart from one user&apos;s orders, the busiest hour is %1, with %2 of the orders; %3 leads then, at %4.</source>
        <translation>除去一位用户的订单后，最繁忙的时间是 %1，占订单的 %2；此时 %3 居首，为 %4。</translation>
    </message>
    <message>
        <source>One user placed %1 of the orders of %2.</source>
        <translation>一位用户下了 %2 订单的 %1。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Household months of the imported predictions.</source>
        <translation>导入的预测中的家庭月份。</translation>
    </message>
    <message>
        <source>Months to learn from that births label, of %1 households.</source>
        <translation>由出生记录标注的训练月份，来自 %1 个家庭。</translation>
    </message>
    <message>
        <source>Months to learn from that only keywords label, of %1 households.</source>
        <translation>仅由关键词标注的训练月份，来自 %1 个家庭。</translation>
    </message>
    <message>
        <source>Households in births with no event while a declared child was within the stages. Their birthdays label no month.</source>
        <translation>出生记录中，在所申报孩子处于各阶段期间没有任何事件的家庭。其生日不标注任何月份。</translation>
    </message>
    <message>
        <source>Months that births label, but that have no child-related event to learn from.</source>
        <translation>由出生记录标注、但没有母婴相关事件可供学习的月份。</translation>
    </message>
    <message>
        <source>Households in births, which are too few to learn from. Their birthdays set only their own stages.</source>
        <translation>出生记录中的家庭，数量太少，不足以学习。其生日只决定各自的阶段。</translation>
    </message>
    <message>
        <source>Months to learn from that are one household&apos;s</source>
        <translation>属于同一个家庭的训练月份</translation>
    </message>
    <message>
        <source>Events from %1 to %2.</source>
        <translation>%1 至 %2 的事件。</translation>
    </message>
    <message>
        <source>Households in births that are held out to measure accuracy.</source>
        <translation>出生记录中为衡量准确率而留出的家庭。</translation>
    </message>
    <message>
        <source>Too few households have births to test on, so the run is unvalidated and reports no accuracy.</source>
        <translation>有出生记录的家庭太少，无法测试，因此该运行未经验证，不报告准确率。</translation>
    </message>
    <message>
        <source>The shoppers cannot be told from the parents in births, so nearly every category counts as child-related, as in a baby shop.</source>
        <translation>无法把普通顾客与出生记录中的家长区分开，因此几乎所有类目都按母婴相关计，如同母婴店。</translation>
    </message>
    <message>
        <source>Declared: %1.</source>
        <translation>已申报：%1。</translation>
    </message>
    <message>
        <source>The model alone says %1.</source>
        <translation>仅凭模型的结果是 %1。</translation>
    </message>
    <message>
        <source>In %1 the stage is %2, by the declared birthday. The chances and tracks are the model&apos;s.</source>
        <translation>根据申报的生日，%1的阶段是 %2。概率和轨迹来自模型。</translation>
    </message>
    <message>
        <source>The model alone: %1</source>
        <translation>仅凭模型：%1</translation>
    </message>
    <message>
        <source>%1, %2 of them by a declared birthday</source>
        <translation>%1，其中 %2 依据申报的生日</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>已申报</translation>
    </message>
    <message>
        <source>The life stages of %1 must be learned from the events and births before %2, where validation starts, and those are not enough. %3</source>
        <translation>%1的人生阶段必须从 %2（验证开始之时）之前的事件和出生记录中学习，而这些数据不够。%3</translation>
    </message>
    <message>
        <source>The births have changed, so every month is replayed.</source>
        <translation>出生记录已变化，因此将回放所有月份。</translation>
    </message>
    <message>
        <source>Most rows do not fit the header, so the separator may be wrong.</source>
        <translation>大多数行与表头不符，分隔符可能有误。</translation>
    </message>
    <message>
        <source>%1 has no header, so column %2 was taken for %3, which most rows do not fit; give each role the position of its column.</source>
        <translation>%1 没有表头，因此第 %2 列被当作 %3，而大多数行与之不符；请为每个角色指定其列的位置。</translation>
    </message>
    <message>
        <source>Most dates in the column %1 cannot be read, so give their format, such as %2.</source>
        <translation>列%1中的大多数日期无法读取，请指定其格式，例如 %2。</translation>
    </message>
    <message>
        <source>Most values in the column %1 do not fit the role %2, so choose another column for it, or none.</source>
        <translation>列%1中的大多数值不符合角色 %2，请为其另选一列，或不选。</translation>
    </message>
    <message>
        <source>The quotes in this file seem to be part of its values.</source>
        <translation>此文件中的引号似乎是值的一部分。</translation>
    </message>
    <message>
        <source>This file escapes quotes with a backslash, as Spark does.</source>
        <translation>此文件像 Spark 那样用反斜杠转义引号。</translation>
    </message>
    <message>
        <source>Say what each unknown value in the column %1 means.</source>
        <translation>请说明列%1中每个未知值的含义。</translation>
    </message>
    <message>
        <source>The latitude and the longitude seem to be swapped.</source>
        <translation>纬度和经度似乎颠倒了。</translation>
    </message>
    <message>
        <source>The column %1 has words where it has no value; read them as gaps to keep those rows.</source>
        <translation>列%1在没有值的地方写了文字；把它们读作空值即可保留这些行。</translation>
    </message>
    <message>
        <source>Needs cannot tell whether these behaviours are purchases: %1. Import the events with a meaning for each.</source>
        <translation>需求课题无法判断这些行为是否属于购买：%1。请在导入事件时为每种行为指定含义。</translation>
    </message>
    <message>
        <source>The date format %1 needs a year and a month, as in %2.</source>
        <translation>日期格式%1必须包含年和月，例如 %2。</translation>
    </message>
    <message>
        <source>Files left out: %1.</source>
        <translation>未导入的文件：%1。</translation>
    </message>
    <message>
        <source>Times are local to %1, the zone that the file names.</source>
        <translation>时间为 %1 的本地时间，即文件所写明的时区。</translation>
    </message>
    <message>
        <source>Warning: %1 has dates with days up to 12 beside text with later days, as when a spreadsheet opens another locale&apos;s CSV. The day and month of those dates were swapped back; check them, or import the original CSV.</source>
        <translation>警告：%1 中既有日不超过 12 的日期，又有日大于 12 的文本，这通常是电子表格打开其他地区的 CSV 所致。这些日期的日和月已调换回来；请核对，或导入原始 CSV。</translation>
    </message>
    <message>
        <source>Orders with these statuses are not purchases: %1.</source>
        <translation>这些状态的订单不算购买：%1。</translation>
    </message>
    <message>
        <source>Orders with these statuses are purchases, unless their amount is negative: %1.</source>
        <translation>这些状态的订单算作购买，金额为负的除外：%1。</translation>
    </message>
    <message>
        <source>The separator %1 must be one ASCII character other than a quote, or tab, or \001.</source>
        <translation>分隔符%1必须是引号以外的单个 ASCII 字符，或 tab，或 \001。</translation>
    </message>
    <message>
        <source>The state of the order; refunded and cancelled ones are not purchases</source>
        <translation>订单的状态；已退款和已取消的不算购买</translation>
    </message>
    <message>
        <source>The district or zone where the user was</source>
        <translation>用户当时所在的城区或区域</translation>
    </message>
    <message>
        <source>a quote is escaped with a backslash</source>
        <translation>引号以反斜杠转义</translation>
    </message>
    <message>
        <source>a quote would join rows that are complete without it</source>
        <translation>引号会把本身已完整的几行连在一起</translation>
    </message>
    <message>
        <source>%1 holds no JSON object for each row, on a line of its own or in an array.</source>
        <translation>%1 中没有与各行对应的 JSON 对象（每行一个，或放在数组中）。</translation>
    </message>
    <message>
        <source>%1 ends before its JSON is complete.</source>
        <translation>%1 在 JSON 完整之前就结束了。</translation>
    </message>
    <message>
        <source>%1 has a column for each date from %2 to %3; each of their cells is read as a row.</source>
        <translation>%1 中从 %2 到 %3 的每个日期各占一列；其中每个单元格读作一行。</translation>
    </message>
    <message>
        <source>%1 is a %2 table, and only its transaction log says which files are current; export it as plain Parquet or CSV.</source>
        <translation>%1 是 %2 表，只有其事务日志才能说明哪些文件是当前的；请将其导出为普通的 Parquet 或 CSV。</translation>
    </message>
    <message>
        <source>The folder %1 holds no Parquet, CSV, TSV, JSON Lines or xlsx files.</source>
        <translation>文件夹 %1 中没有 Parquet、CSV、TSV、JSON Lines 或 xlsx 文件。</translation>
    </message>
    <message>
        <source>Sheets of %1 that are hidden or hold only notes, and were not read: %2.</source>
        <translation>%1 中被隐藏或只含说明、因而未读取的工作表：%2。</translation>
    </message>
    <message>
        <source>Rows of %1 that are hidden or filtered out in the workbook, and were read all the same: %2.</source>
        <translation>%1 中在工作簿里被隐藏或筛掉、但仍已读取的行：%2。</translation>
    </message>
    <message>
        <source>six digits can be a year and month, or a date with a short year</source>
        <translation>六位数字可能是年和月，也可能是两位年份的日期</translation>
    </message>
    <message>
        <source>The value %1 of %2 is in %3 and not in local time, so name the time zone where it happened, such as Asia/Shanghai.</source>
        <translation>%2 的值%1是 %3 时间而非本地时间，请指定发生地的时区，例如 Asia/Shanghai。</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Not an input</source>
        <translation>不作为输入</translation>
    </message>
    <message>
        <source>Stray dates</source>
        <translation>异常日期</translation>
    </message>
    <message>
        <source>Dominant user</source>
        <translation>占比过高的用户</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1：%3 中的 %2。</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Rows of %1 dated far outside %2 to %3, such as %4. They are left out.</source>
        <translation>%1 中日期远在 %2 至 %3 之外的行，例如 %4。已排除。</translation>
    </message>
    <message>
        <source>Data validation</source>
        <translation>数据校验</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>%1 has review decisions, which no import can restore (log entries: %2). Export them with `review --log --out FILE`, and add --with-decisions to delete them too.</source>
        <translation>%1有复核判定，任何导入都无法恢复它们（日志条目：%2）。请用 `review --log --out FILE` 导出，再加上 --with-decisions 一并删除。</translation>
    </message>
    <message>
        <source>The table would have %1 stages, and the limit is %2.</source>
        <translation>该表将有 %1 个阶段，而上限为 %2。</translation>
    </message>
    <message>
        <source>The activity would have %1 sources, and the limit is %2; ignore some columns, or map several sources to one.</source>
        <translation>活跃数据将有 %1 个数据源，而上限为 %2；请忽略部分列，或把多个数据源映射为一个。</translation>
    </message>
    <message>
        <source>%1 is inside the files of the workspace %2; choose another output path.</source>
        <translation>%1 位于工作区 %2 自身的文件之中；请另选输出路径。</translation>
    </message>
    <message>
        <source>Cannot create the directory %1: %2.</source>
        <translation>无法创建目录 %1：%2。</translation>
    </message>
    <message>
        <source>Delete the dataset %1, with all its tables and saved views?</source>
        <translation>删除数据集%1及其所有表和已保存的视图？</translation>
    </message>
    <message>
        <source>Delete the review decisions of %1 too?</source>
        <translation>同时删除%1的复核判定？</translation>
    </message>
    <message>
        <source>No import can restore them (log entries: %1). To keep a copy, cancel, and export the log of decisions from the menu of the Places page.</source>
        <translation>任何导入都无法恢复它们（日志条目：%1）。如需保留副本，请取消，并从“地点”页的菜单导出判定日志。</translation>
    </message>
    <message>
        <source>Delete the decisions</source>
        <translation>删除判定</translation>
    </message>
    <message>
        <source>Add new rows, and update restated ones</source>
        <translation>添加新行，并更新被修订的行</translation>
    </message>
    <message>
        <source>Say what they mean…</source>
        <translation>说明其含义…</translation>
    </message>
    <message>
        <source>Give the date format</source>
        <translation>指定日期格式</translation>
    </message>
    <message>
        <source>Choose the separator</source>
        <translation>选择分隔符</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>调换两者</translation>
    </message>
    <message>
        <source>Read it that way</source>
        <translation>按此方式读取</translation>
    </message>
    <message>
        <source>Events with a stray date, such as %1, which every study leaves out: %2.</source>
        <translation>日期异常（例如 %1）而被所有课题排除的事件：%2。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>A quote in a cell</source>
        <translation>单元格中的引号</translation>
    </message>
    <message>
        <source>Is doubled</source>
        <translation>重复书写</translation>
    </message>
    <message>
        <source>Follows a backslash</source>
        <translation>跟在反斜杠后</translation>
    </message>
    <message>
        <source>Is plain text</source>
        <translation>是普通文本</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>Delete earlier versions…</source>
        <translation>删除早期版本…</translation>
    </message>
    <message>
        <source>Delete the earlier versions of %1?</source>
        <translation>删除 %1 的早期版本？</translation>
    </message>
    <message>
        <source>This frees their disk space, and its changes can no longer be undone. Runs and saved reports keep the versions that they use.</source>
        <translation>这会释放它们占用的磁盘空间，此后该表的更改将无法撤销。运行和已保存的报告会保留其使用的版本。</translation>
    </message>
    <message>
        <source>What the values mean</source>
        <translation>各值的含义</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>This run has no data validation; train or apply it again to get one.</source>
        <translation>此运行没有数据校验；重新训练或应用即可得到。</translation>
    </message>
    <message>
        <source>Show the data validation</source>
        <translation>显示数据校验</translation>
    </message>
    <message>
        <source>Scores the dataset in the top bar with this model, as a child run. The pages then show it, unless you have chosen a run for them.</source>
        <translation>用此模型为顶栏中的数据集评分，生成一个子运行。随后各页面会显示它，除非你已为页面选定了运行。</translation>
    </message>
    <message>
        <source>The folder that the Spark job wrote becomes a child run.</source>
        <translation>Spark 作业写出的文件夹将成为一个子运行。</translation>
    </message>
    <message>
        <source>Band: %1, by a check</source>
        <translation>分档：%1，依据核查</translation>
    </message>
    <message>
        <source>Band: %1, by a decision</source>
        <translation>分档：%1，依据判定</translation>
    </message>
    <message>
        <source>Its closing date is %1</source>
        <translation>其关闭日期为 %1</translation>
    </message>
    <message>
        <source>The dataset or the run has changed meanwhile, so nothing was decided.</source>
        <translation>数据集或运行在此期间已变化，因此未作任何判定。</translation>
    </message>
    <message>
        <source>The precision of the expired band is surely above this. The dataset keeps it for all its runs.</source>
        <translation>过期分档的精确率确保高于此值。数据集会为其所有运行保存该值。</translation>
    </message>
    <message>
        <source>The data, the run or your choices have changed. Refresh to see what changed.</source>
        <translation>数据、运行或你的选择已有变化。刷新即可查看变化。</translation>
    </message>
    <message>
        <source>It stays as it is until you refresh it.</source>
        <translation>在你刷新之前，它将保持不变。</translation>
    </message>
    <message>
        <source>Follow the newest run</source>
        <translation>跟随最新的运行</translation>
    </message>
    <message>
        <source>Show the dataset %1</source>
        <translation>显示数据集%1</translation>
    </message>
    <message>
        <source>Checking the data…</source>
        <translation>正在检查数据…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Whether a declared birthday or the model gives the stage.</source>
        <translation>阶段是由申报的生日还是由模型给出。</translation>
    </message>
    <message>
        <source>A model learns them from the births that some households have declared, and from age keywords in titles and searches.</source>
        <translation>模型从部分家庭申报的出生记录，以及标题和搜索中的年龄关键词中学习这些阶段。</translation>
    </message>
    <message>
        <source>As remembered from an earlier import: %1.</source>
        <translation>沿用先前导入的选择：%1。</translation>
    </message>
    <message>
        <source>Orders that the table had under the same id, and that now have another time: %1. If this file is in another zone, append it again with --source-zone.</source>
        <translation>表中已有相同 id、但时间现已不同的订单：%1。如果此文件使用其他时区，请加上 --source-zone 重新追加。</translation>
    </message>
    <message>
        <source>Exported before the version that the table has, and skipped: %1.</source>
        <translation>导出时间早于表中版本而被跳过的行：%1。</translation>
    </message>
    <message>
        <source>Nothing says that the INT96 times of %1 are in UTC; if they are, give UTC as their source zone.</source>
        <translation>没有任何信息表明%1的 INT96 时间是 UTC；如果是，请把来源时区指定为 UTC。</translation>
    </message>
    <message>
        <source>%1 is a new source of activity, beside those that the table has.</source>
        <translation>%1是一个新的活跃数据源，与表中已有的数据源并列。</translation>
    </message>
    <message>
        <source>Year first, as in 12/04/03</source>
        <translation>年份在前，如 12/04/03</translation>
    </message>
    <message>
        <source>Show the notes</source>
        <translation>显示说明</translation>
    </message>
</context>
</TS>
