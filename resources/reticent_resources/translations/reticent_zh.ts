<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>Reticent</name>
    <message>
      <source>The client gave this name itself, so it proves nothing.</source>
      <translation>这个名称是客户端自报的，不能作为凭据。</translation>
    </message>
    <message>
      <source>No assistant has called yet</source>
      <translation>还没有助手来访问过</translation>
    </message>
    <message>
      <source>Connect one, and each thing that it reads or writes is listed here.</source>
      <translation>连接一个助手后，它的每次读写都会列在这里。</translation>
    </message>
    <message>
      <source>A memory that has since been forgotten</source>
      <translation>一条后来已被遗忘的记忆</translation>
    </message>
    <message>
      <source>A memory that is no longer shared</source>
      <translation>一条已不再分享的记忆</translation>
    </message>
    <message>
      <source>Connect an assistant</source>
      <translation>连接助手</translation>
    </message>
    <message>
      <source>Assistants</source>
      <translation>助手</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>read {n}</source>
      <translation>读取 {n} 条</translation>
    </message>
    <message>
      <source>wrote {n}</source>
      <translation>写入 {n} 条</translation>
    </message>
    <message>
      <source>masked {n}</source>
      <translation>脱敏 {n} 处</translation>
    </message>
    <message>
      <source>Read private facts</source>
      <translation>读取了私密内容</translation>
    </message>
    <message>
      <source>Written</source>
      <translation>已写入</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>已读取</translation>
    </message>
    <message>
      <source>Memories</source>
      <translation>记忆</translation>
    </message>
    <message>
      <source>Memories are shown as they are worded now.</source>
      <translation>这里显示的是记忆现在的说法。</translation>
    </message>
    <message>
      <source>When you forget something, a receipt without its content shows how far that came.</source>
      <translation>每次遗忘都会留下一张不含内容的回执，显示删除的进度。</translation>
    </message>
    <message>
      <source>Nothing has been forgotten</source>
      <translation>还没有遗忘过任何内容</translation>
    </message>
    <message>
      <source>Receipt</source>
      <translation>回执</translation>
    </message>
    <message>
      <source>Copies deleted: {n}. Last read back {when}.</source>
      <translation>已删除 {n} 份副本。最近一次核查：{when}。</translation>
    </message>
    <message>
      <source>Waiting for the cloud</source>
      <translation>等待云端</translation>
    </message>
    <message>
      <source>Wiping</source>
      <translation>正在清除</translation>
    </message>
    <message>
      <source>Forgot {memories}</source>
      <translation>遗忘了 {memories}</translation>
    </message>
    <message>
      <source>Receipts</source>
      <translation>回执</translation>
    </message>
    <message>
      <source>Still to delete: {n}</source>
      <translation>还有 {n} 份待删除</translation>
    </message>
    <message>
      <source>Verified gone</source>
      <translation>已确认删除</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>Erased</source>
      <translation>已抹除</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Backups that you made earlier still hold it.</source>
      <translation>之前做的备份里仍然有它。</translation>
    </message>
    <message>
      <source>No cloud was ever sent any of it.</source>
      <translation>它从未发送到任何云端。</translation>
    </message>
    <message>
      <source>Activity</source>
      <translation>动态</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间线</translation>
    </message>
    <message>
      <source>Sent</source>
      <translation>发送记录</translation>
    </message>
    <message>
      <source>It failed or got no answer, and may still have arrived.</source>
      <translation>请求失败或没有回应，但仍可能已经送达。</translation>
    </message>
    <message>
      <source>Nothing has been sent</source>
      <translation>还没有发送过任何内容</translation>
    </message>
    <message>
      <source>Once a cloud is connected, every memory sent to it or deleted there is listed here.</source>
      <translation>连接云端后，每条发送或删除的记忆都会列在这里。</translation>
    </message>
    <message>
      <source>A request to delete</source>
      <translation>删除请求</translation>
    </message>
    <message>
      <source>A search</source>
      <translation>一次搜索</translation>
    </message>
    <message>
      <source>Connect a cloud</source>
      <translation>连接云端</translation>
    </message>
    <message>
      <source>To {name}</source>
      <translation>发往 {name}</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>去向</translation>
    </message>
    <message>
      <source>When</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Cloud id</source>
      <translation>云端编号</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Not confirmed</source>
      <translation>未确认</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>已确认</translation>
    </message>
    <message>
      <source>Everything</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>决定</translation>
    </message>
    <message>
      <source>Cloud</source>
      <translation>云端</translation>
    </message>
    <message>
      <source>Each import, decision and sync is drawn here when it happens.</source>
      <translation>每次导入、决定和同步都会显示在这里。</translation>
    </message>
    <message>
      <source>Nothing has happened yet</source>
      <translation>还没有任何动态</translation>
    </message>
    <message>
      <source>an earlier wording of “{fact}”</source>
      <translation>“{fact}”此前的一种说法</translation>
    </message>
    <message>
      <source>Nothing fits. Try other words, or import more chats.</source>
      <translation>没有相关内容。换个说法，或导入更多对话。</translation>
    </message>
    <message>
      <source>Nothing that you approved fits this question.</source>
      <translation>你批准的记忆中没有与此问题相关的。</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>What should I cook this weekend?</source>
      <translation>这个周末做什么菜好？</translation>
    </message>
    <message>
      <source>See both sides of a question</source>
      <translation>同一个问题，两种视角</translation>
    </message>
    <message>
      <source>Ask something, and compare what you can recall with what the cloud would know.</source>
      <translation>提个问题，比较你能想起的和云端会知道的。</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>遗忘</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Has an approved wording</source>
      <translation>已有批准的说法</translation>
    </message>
    <message>
      <source>Inferred</source>
      <translation>推断</translation>
    </message>
    <message>
      <source>You can recall</source>
      <translation>你能想起的</translation>
    </message>
    <message>
      <source>Stays on this computer</source>
      <translation>只留在本机</translation>
    </message>
    <message>
      <source>A cloud assistant gets</source>
      <translation>云端助手得到的</translation>
    </message>
    <message>
      <source>Only what you approved</source>
      <translation>只有你批准的内容</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>正在查找…</translation>
    </message>
    <message>
      <source>New passphrase</source>
      <translation>新口令</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>再输入一次</translation>
    </message>
    <message>
      <source>Use at least {n} characters. A few words work well.</source>
      <translation>至少需要 {n} 个字符。用几个词组合就很好。</translation>
    </message>
    <message>
      <source>The two passphrases are not the same.</source>
      <translation>两次输入的口令不一致。</translation>
    </message>
    <message>
      <source>Under a passphrase</source>
      <translation>用口令保护</translation>
    </message>
    <message>
      <source>Where the key is kept</source>
      <translation>密钥的存放位置</translation>
    </message>
    <message>
      <source>The vault opens whenever you are signed in to this computer.</source>
      <translation>只要登录这台电脑，保险库就能打开。</translation>
    </message>
    <message>
      <source>In this computer's keychain</source>
      <translation>存入本机钥匙串</translation>
    </message>
    <message>
      <source>You type it each time that you open Reticent.</source>
      <translation>每次打开 Reticent 时都需要输入。</translation>
    </message>
    <message>
      <source>No keychain was found, so a passphrase protects the vault.</source>
      <translation>没有找到钥匙串，因此用口令保护保险库。</translation>
    </message>
    <message>
      <source>It opens your vault if the keychain or the passphrase is lost. Write it down or put it in a password manager. It is not shown again, but Settings can make a new one.</source>
      <translation>钥匙串或口令丢失时，可以用它打开保险库。请抄写下来，或存入密码管理器。它不会再次显示，但可以在“设置”中重新生成。</translation>
    </message>
    <message>
      <source>Save your recovery key</source>
      <translation>请保存恢复密钥</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>存为文件…</translation>
    </message>
    <message>
      <source>I have saved it</source>
      <translation>我已保存</translation>
    </message>
    <message>
      <source>Saved. Move the file off this computer.</source>
      <translation>已保存。请把文件移到本机以外的地方。</translation>
    </message>
    <message>
      <source>The vault goes back to the backup. What you forgot or revoked since stays so.</source>
      <translation>保险库将回到备份时的状态。之后遗忘或撤回的内容不会回来。</translation>
    </message>
    <message>
      <source>Syncing stays paused until you have checked each cloud in Settings.</source>
      <translation>在“设置”中核查每个云端之前，同步将保持暂停。</translation>
    </message>
    <message>
      <source>Backup file</source>
      <translation>备份文件</translation>
    </message>
    <message>
      <source>Open the backup with</source>
      <translation>打开备份的方式</translation>
    </message>
    <message>
      <source>Passphrase or key</source>
      <translation>口令或密钥</translation>
    </message>
    <message>
      <source>The vault's passphrase</source>
      <translation>保险库的口令</translation>
    </message>
    <message>
      <source>The vault here cannot be opened: move it into a subfolder</source>
      <translation>现有的保险库打不开：把它移入子文件夹</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Leave it empty to keep the key in this computer's keychain.</source>
      <translation>留空则把密钥存入本机钥匙串。</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>从备份恢复</translation>
    </message>
    <message>
      <source>Its passphrase</source>
      <translation>备份的口令</translation>
    </message>
    <message>
      <source>The recovery key</source>
      <translation>恢复密钥</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>正在恢复…</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>It opens the vault, and you choose how the vault is protected from now on.</source>
      <translation>用它打开保险库，并选择今后如何保护保险库。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>口令</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>解锁</translation>
    </message>
    <message>
      <source>Reticent is locked</source>
      <translation>Reticent 已锁定</translation>
    </message>
    <message>
      <source>This window does not sync, watch or serve until you unlock it.</source>
      <translation>解锁之前，此窗口不会同步、监视文件夹或运行代理。</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Use the recovery key</source>
      <translation>使用恢复密钥</translation>
    </message>
    <message>
      <source>Use the recovery key…</source>
      <translation>使用恢复密钥…</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>从备份恢复…</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>恢复密钥</translation>
    </message>
    <message>
      <source>Type the recovery key that you saved.</source>
      <translation>请输入你保存的恢复密钥。</translation>
    </message>
    <message>
      <source>Create my vault</source>
      <translation>创建我的保险库</translation>
    </message>
    <message>
      <source>Create the vault</source>
      <translation>创建保险库</translation>
    </message>
    <message>
      <source>Create your vault</source>
      <translation>创建你的保险库</translation>
    </message>
    <message>
      <source>It is encrypted, and lives only on this computer.</source>
      <translation>它经过加密，只存放在这台电脑上。</translation>
    </message>
    <message>
      <source>Your full memory stays here</source>
      <translation>完整的记忆留在本机</translation>
    </message>
    <message>
      <source>Import your chats into an encrypted vault on this computer.</source>
      <translation>把对话导入这台电脑上的加密保险库。</translation>
    </message>
    <message>
      <source>The cloud gets only what you approve</source>
      <translation>云端只得到你批准的内容</translation>
    </message>
    <message>
      <source>“Avoid dusty places” instead of your diagnosis, one memory at a time.</source>
      <translation>只说“避开多尘的地方”，不说诊断结果。每条记忆都由你过目。</translation>
    </message>
    <message>
      <source>You can take it back</source>
      <translation>随时可以收回</translation>
    </message>
    <message>
      <source>Revoke or forget anything, and see that the cloud has let go of it.</source>
      <translation>任何内容都能撤回或遗忘，并能看到云端确实已经删除。</translation>
    </message>
    <message>
      <source>Welcome to Reticent</source>
      <translation>欢迎使用 Reticent</translation>
    </message>
    <message>
      <source>Let your AI assistants remember you without telling them everything.</source>
      <translation>让 AI 助手记住你，却不必告诉它一切。</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的姓名</translation>
    </message>
    <message>
      <source>As it appears in your chats</source>
      <translation>与对话中的写法一致</translation>
    </message>
    <message>
      <source>Creating the vault…</source>
      <translation>正在创建保险库…</translation>
    </message>
    <message>
      <source>It is always treated as private.</source>
      <translation>它始终被视为隐私。</translation>
    </message>
    <message>
      <source>RETICENT_PASSPHRASE is set, and will protect the vault.</source>
      <translation>已设置 RETICENT_PASSPHRASE，将用它保护保险库。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Try the demo</source>
      <translation>试用演示</translation>
    </message>
    <message>
      <source>It is checked like any chat, and nothing of it leaves without your approval.</source>
      <translation>它和对话一样会经过检查，未经你批准不会离开本机。</translation>
    </message>
    <message>
      <source>What was read before this is kept. Importing again adds only what is new.</source>
      <translation>此前读到的内容已保留。再次导入只会添加新内容。</translation>
    </message>
    <message>
      <source>Add a note</source>
      <translation>添加笔记</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>笔记</translation>
    </message>
    <message>
      <source>I like window seats, and answers in metric units.</source>
      <translation>我喜欢靠窗的座位，回答请用公制单位。</translation>
    </message>
    <message>
      <source>Added {memories}; {n} waiting in Review.</source>
      <translation>已添加 {memories}，其中 {n} 条等待审核。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>正在导入</translation>
    </message>
    <message>
      <source>The import stopped</source>
      <translation>导入已中止</translation>
    </message>
    <message>
      <source>Try other files…</source>
      <translation>换别的文件…</translation>
    </message>
    <message>
      <source>Reading it…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Something secret in it was not kept.</source>
      <translation>其中的机密内容没有被保存。</translation>
    </message>
    <message>
      <source>Nothing in it can be kept as a memory. Try a lasting fact.</source>
      <translation>其中没有可以记住的内容。试着写一件长期不变的事。</translation>
    </message>
    <message>
      <source>{memories} withheld, as it asks. See Review.</source>
      <translation>已按要求扣留 {memories}。请查看“审核”。</translation>
    </message>
    <message>
      <source>It replaces {memories}.</source>
      <translation>它取代了 {memories}。</translation>
    </message>
    <message>
      <source>In its settings, open Data controls and export your data. A zip comes by email.</source>
      <translation>在它的设置中打开“数据管理”并导出数据，压缩包会通过邮件发给你。</translation>
    </message>
    <message>
      <source>In its settings, open Privacy and export your data. A zip comes by email.</source>
      <translation>在它的设置中打开“Privacy”并导出数据，压缩包会通过邮件发给你。</translation>
    </message>
    <message>
      <source>In Google Takeout, choose My Activity, and in that only Gemini Apps.</source>
      <translation>在 Google 导出（Takeout）中选择“我的活动”，其中只勾选 Gemini 应用。</translation>
    </message>
    <message>
      <source>Choose the folder .claude/projects in your home folder.</source>
      <translation>选择主目录下的 .claude/projects 文件夹。</translation>
    </message>
    <message>
      <source>Choose the folder .codex/sessions in your home folder.</source>
      <translation>选择主目录下的 .codex/sessions 文件夹。</translation>
    </message>
    <message>
      <source>Import chats</source>
      <translation>导入对话</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>Or paste a chat or a list of memories</source>
      <translation>或者粘贴一段对话、一份记忆清单</translation>
    </message>
    <message>
      <source>Import the pasted text</source>
      <translation>导入粘贴的文本</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Drop a zip, files or a folder. They are read on this computer.</source>
      <translation>拖入压缩包、文件或文件夹，它们只在本机读取。</translation>
    </message>
    <message>
      <source>Where to get an export</source>
      <translation>如何导出对话</translation>
    </message>
    <message>
      <source>Import stopped early</source>
      <translation>导入提前停止</translation>
    </message>
    <message>
      <source>Import finished</source>
      <translation>导入完成</translation>
    </message>
    <message>
      <source>Already imported</source>
      <translation>此前已导入</translation>
    </message>
    <message>
      <source>Read again</source>
      <translation>已重新阅读</translation>
    </message>
    <message>
      <source>Marked private, not stored</source>
      <translation>标为私密，未保存</translation>
    </message>
    <message>
      <source>Secrets cut out</source>
      <translation>已剔除的机密</translation>
    </message>
    <message>
      <source>Repeats merged</source>
      <translation>已合并的重复</translation>
    </message>
    <message>
      <source>Forgotten before, kept out</source>
      <translation>曾被遗忘，未导入</translation>
    </message>
    <message>
      <source>Withheld because a chat asked</source>
      <translation>应对话中的要求扣留</translation>
    </message>
    <message>
      <source>Replaced by something newer</source>
      <translation>被较新的说法取代</translation>
    </message>
    <message>
      <source>Older memories erased</source>
      <translation>被抹除的旧记忆</translation>
    </message>
    <message>
      <source>Older memories redacted</source>
      <translation>被删节的旧记忆</translation>
    </message>
    <message>
      <source>Older memories withdrawn</source>
      <translation>被撤回的旧记忆</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>Read with a flaw</source>
      <translation>已读取但有瑕疵</translation>
    </message>
    <message>
      <source>Review them</source>
      <translation>去审核</translation>
    </message>
    <message>
      <source>Import the same files again to carry on from here.</source>
      <translation>再次导入同样的文件即可从这里继续。</translation>
    </message>
    <message>
      <source>Conversations</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>New messages</source>
      <translation>新消息</translation>
    </message>
    <message>
      <source>New memories</source>
      <translation>新记忆</translation>
    </message>
    <message>
      <source>Proposed for sharing</source>
      <translation>建议分享</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Erase it here and in the cloud</source>
      <translation>从本机和云端抹去</translation>
    </message>
    <message>
      <source>Approve</source>
      <translation>批准</translation>
    </message>
    <message>
      <source>Let this exact wording leave</source>
      <translation>允许这句话原样发出</translation>
    </message>
    <message>
      <source>Revoke</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Delete it in the cloud, and keep it here</source>
      <translation>从云端删除，本机保留</translation>
    </message>
    <message>
      <source>Downgrade</source>
      <translation>更笼统</translation>
    </message>
    <message>
      <source>Use the next vaguer wording</source>
      <translation>改用更笼统一级的说法</translation>
    </message>
    <message>
      <source>Keep local</source>
      <translation>留在本机</translation>
    </message>
    <message>
      <source>Share nothing of it</source>
      <translation>完全不分享</translation>
    </message>
    <message>
      <source>Review again</source>
      <translation>重新审核</translation>
    </message>
    <message>
      <source>Drop your decision, and judge it afresh</source>
      <translation>取消你的决定，重新判断</translation>
    </message>
    <message>
      <source>Archive</source>
      <translation>归档</translation>
    </message>
    <message>
      <source>Keep it out of search and out of the cloud</source>
      <translation>不再出现在搜索和云端</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>Approved {memories}.</source>
      <translation>已批准 {memories}。</translation>
    </message>
    <message>
      <source>Keeping {memories} on this computer.</source>
      <translation>{memories}将只留在本机。</translation>
    </message>
    <message>
      <source>Revoked {memories}.</source>
      <translation>已撤回 {memories}。</translation>
    </message>
    <message>
      <source>Made {memories} vaguer.</source>
      <translation>已把 {memories}改得更笼统。</translation>
    </message>
    <message>
      <source>Nothing of it is shared.</source>
      <translation>这条记忆完全不会分享。</translation>
    </message>
    <message>
      <source>Your wording is waiting for approval.</source>
      <translation>你写的说法正在等待批准。</translation>
    </message>
    <message>
      <source>Archived {memories}.</source>
      <translation>已归档 {memories}。</translation>
    </message>
    <message>
      <source>Judged {memories} afresh.</source>
      <translation>已重新评估 {memories}。</translation>
    </message>
    <message>
      <source>There is no vaguer wording, so nothing of it is shared.</source>
      <translation>没有更笼统的说法了，因此这条记忆不再分享。</translation>
    </message>
    <message>
      <source>Changed the wording.</source>
      <translation>已更换说法。</translation>
    </message>
    <message>
      <source>Left as they were: {n}.</source>
      <translation>另有 {n} 条保持原样。</translation>
    </message>
    <message>
      <source>Undone.</source>
      <translation>已撤销。</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在处理…</translation>
    </message>
    <message>
      <source>Forget this whole conversation…</source>
      <translation>遗忘整段对话…</translation>
    </message>
    <message>
      <source>Forget this conversation?</source>
      <translation>遗忘这段对话？</translation>
    </message>
    <message>
      <source>Every memory that comes only from this {origin} conversation is erased, here and in the cloud, and importing it again will not bring it back.</source>
      <translation>仅来自这段对话（{origin}）的记忆都会在本机和云端被抹除，再次导入也不会回来。</translation>
    </message>
    <message>
      <source>Edit the wording</source>
      <translation>编辑说法</translation>
    </message>
    <message>
      <source>The cloud would get</source>
      <translation>云端将得到</translation>
    </message>
    <message>
      <source>Use this wording</source>
      <translation>使用这个说法</translation>
    </message>
    <message>
      <source>Say what an assistant should do, and leave out why.</source>
      <translation>只写助手该怎么做，不写原因。</translation>
    </message>
    <message>
      <source>Checked: nothing private was found in it.</source>
      <translation>已检查：没有发现隐私内容。</translation>
    </message>
    <message>
      <source>Kept here as</source>
      <translation>本机记录</translation>
    </message>
    <message>
      <source>Reticent did not keep the words, so type them here. They join your never-private words, and come in when you import the chat again. Never type a real secret.</source>
      <translation>Reticent 没有保存这些文字，请在此输入。它们会加入“从不视为隐私”的词语，重新导入该对话后即可保留。切勿输入真正的机密。</translation>
    </message>
    <message>
      <source>It was no secret…</source>
      <translation>这不是机密…</translation>
    </message>
    <message>
      <source>Allow them</source>
      <translation>允许保留</translation>
    </message>
    <message>
      <source>Nothing of it was stored</source>
      <translation>完全没有保存</translation>
    </message>
    <message>
      <source>Not even on this computer.</source>
      <translation>本机也没有。</translation>
    </message>
    <message>
      <source>Undo a false alarm</source>
      <translation>纠正误判</translation>
    </message>
    <message>
      <source>The words that were cut</source>
      <translation>被剔除的文字</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Forgetting {memories}…</source>
      <translation>即将遗忘 {memories}…</translation>
    </message>
    <message>
      <source>It is too late: that is forgotten for good.</source>
      <translation>来不及了：它已被彻底遗忘。</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>不分享</translation>
    </message>
    <message>
      <source>Your wording</source>
      <translation>你写的说法</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Treat this as a secret?</source>
      <translation>把它视为机密？</translation>
    </message>
    <message>
      <source>“{text}” is cut out of all that the vault holds, and never kept again.</source>
      <translation>“{text}”将从保险库的所有内容中剔除，今后也不再保存。</translation>
    </message>
    <message>
      <source>Cut it out</source>
      <translation>剔除</translation>
    </message>
    <message>
      <source>You said</source>
      <translation>你说过</translation>
    </message>
    <message>
      <source>Select words to mark them as private or not.</source>
      <translation>选中文字，即可标记它是不是隐私。</translation>
    </message>
    <message>
      <source>Mark as</source>
      <translation>标记为</translation>
    </message>
    <message>
      <source>Private</source>
      <translation>是隐私</translation>
    </message>
    <message>
      <source>Not private</source>
      <translation>不是隐私</translation>
    </message>
    <message>
      <source>Secret</source>
      <translation>机密</translation>
    </message>
    <message>
      <source>[left out]</source>
      <translation>[已剔除]</translation>
    </message>
    <message>
      <source>Applied to the whole vault: {revoked} revoked, {proposed} newly proposed.</source>
      <translation>已应用到整个保险库：撤回 {revoked} 条，新建议 {proposed} 条。</translation>
    </message>
    <message>
      <source>Checking your memories</source>
      <translation>正在检查记忆</translation>
    </message>
    <message>
      <source>Erased: {erased}. Redacted: {redacted}.</source>
      <translation>抹除 {erased} 条，删节 {redacted} 条。</translation>
    </message>
    <message>
      <source>The policy has changed since. Edit your own words in Settings.</source>
      <translation>此后策略已有变动，请到“设置”中修改自定义词语。</translation>
    </message>
    <message>
      <source>Stands for: {fact}</source>
      <translation>代替：{fact}</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>已选</translation>
    </message>
    <message>
      <source>{memories} selected</source>
      <translation>已选择 {memories}</translation>
    </message>
    <message>
      <source>The buttons below act on all of them. The most private come first.</source>
      <translation>下方按钮会作用于全部所选记忆。越私密的越靠前。</translation>
    </message>
    <message>
      <source>To share it, choose a wording and then approve that.</source>
      <translation>如要分享，请先选一种说法，再批准它。</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>No alias is needed</source>
      <translation>无需别名</translation>
    </message>
    <message>
      <source>The cloud has</source>
      <translation>云端现有的内容</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>policy version {n}</source>
      <translation>策略第 {n} 版</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>去向</translation>
    </message>
    <message>
      <source>Alias scope</source>
      <translation>别名范围</translation>
    </message>
    <message>
      <source>Aliases</source>
      <translation>别名</translation>
    </message>
    <message>
      <source>Expires</source>
      <translation>到期</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>永不</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>A chat asked to forget this. It is withheld until you forget it or review it.</source>
      <translation>你曾在对话中要求忘掉它。在你遗忘或重新审核之前，它会一直被扣留。</translation>
    </message>
    <message>
      <source>Other sources: {n}</source>
      <translation>另有 {n} 个来源</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>理由</translation>
    </message>
    <message>
      <source>Wording: {rung}</source>
      <translation>说法：{rung}</translation>
    </message>
    <message>
      <source>receipt {id}</source>
      <translation>回执 {id}</translation>
    </message>
    <message>
      <source>Preparing the demo…</source>
      <translation>正在准备演示…</translation>
    </message>
    <message>
      <source>The backup is restored.</source>
      <translation>已从备份恢复。</translation>
    </message>
    <message>
      <source>Locking…</source>
      <translation>正在锁定…</translation>
    </message>
    <message>
      <source>Reading the sample chats</source>
      <translation>正在读取示例对话</translation>
    </message>
    <message>
      <source>Details replaced: {n}.</source>
      <translation>已替换 {n} 处细节。</translation>
    </message>
    <message>
      <source>Aliases restored: {n}.</source>
      <translation>已还原 {n} 个别名。</translation>
    </message>
    <message>
      <source>Unknown or expired, and left as they are: {names}</source>
      <translation>以下别名未知或已过期，保持原样：{names}</translation>
    </message>
    <message>
      <source>For chats in a browser. Private details become aliases that only this vault can restore. Detection can miss things, so read the result before you paste it.</source>
      <translation>适用于浏览器里的对话。隐私细节会变成只有这个保险库才能还原的别名。检测可能有遗漏，粘贴前请先读一遍结果。</translation>
    </message>
    <message>
      <source>Your real details come back here. Do not paste the result into a cloud chat.</source>
      <translation>你的真实信息会在这里还原。不要把结果粘贴到云端对话中。</translation>
    </message>
    <message>
      <source>Mask</source>
      <translation>脱敏</translation>
    </message>
    <message>
      <source>Your message</source>
      <translation>你的消息</translation>
    </message>
    <message>
      <source>Paste what you want to send.</source>
      <translation>粘贴你想发送的内容。</translation>
    </message>
    <message>
      <source>Mask from</source>
      <translation>脱敏的起始级别</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>替换为</translation>
    </message>
    <message>
      <source>Hide whole clauses on sensitive topics</source>
      <translation>涉及敏感话题的分句整句隐藏</translation>
    </message>
    <message>
      <source>Mask it</source>
      <translation>脱敏</translation>
    </message>
    <message>
      <source>The reply</source>
      <translation>回复</translation>
    </message>
    <message>
      <source>Paste the assistant's answer.</source>
      <translation>粘贴助手的回答。</translation>
    </message>
    <message>
      <source>Restore it</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>Secrets among them are not kept, so they cannot be restored.</source>
      <translation>其中的机密不会保存，因此无法还原。</translation>
    </message>
    <message>
      <source>Some of it is in a language that is not checked.</source>
      <translation>部分内容所用的语言无法检查。</translation>
    </message>
    <message>
      <source>Masked</source>
      <translation>脱敏结果</translation>
    </message>
    <message>
      <source>Restored</source>
      <translation>还原结果</translation>
    </message>
    <message>
      <source>Mask a message</source>
      <translation>消息脱敏</translation>
    </message>
    <message>
      <source>Restore a reply</source>
      <translation>还原回复</translation>
    </message>
    <message>
      <source>As the policy says</source>
      <translation>按照策略</translation>
    </message>
    <message>
      <source>Rotating aliases</source>
      <translation>轮换的别名</translation>
    </message>
    <message>
      <source>Copy as custom instructions</source>
      <translation>复制为自定义指令</translation>
    </message>
    <message>
      <source>Export approved memory to a file…</source>
      <translation>把已批准的记忆导出到文件…</translation>
    </message>
    <message>
      <source>Export as memory files for agents…</source>
      <translation>导出为智能体的记忆文件…</translation>
    </message>
    <message>
      <source>Exported {memories}.</source>
      <translation>已导出 {memories}。</translation>
    </message>
    <message>
      <source>Copied. Paste it into your assistant's custom instructions.</source>
      <translation>已复制。请粘贴到助手的自定义指令中。</translation>
    </message>
    <message>
      <source>Nothing is approved yet, so there is nothing to copy.</source>
      <translation>还没有批准任何记忆，没有可复制的内容。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>It is erased here and in every cloud, and no later import brings it back.</source>
      <translation>它会在本机和所有云端被抹除，以后的导入也不会把它带回来。</translation>
    </message>
    <message>
      <source>Forget everything about…</source>
      <translation>遗忘相关的一切…</translation>
    </message>
    <message>
      <source>A person or a term</source>
      <translation>人名或词语</translation>
    </message>
    <message>
      <source>What will go</source>
      <translation>将被抹除的内容</translation>
    </message>
    <message>
      <source>Forget for good</source>
      <translation>彻底遗忘</translation>
    </message>
    <message>
      <source>Will go</source>
      <translation>将抹除</translation>
    </message>
    <message>
      <source>No memory mentions it. Forgetting it still keeps it out from now on.</source>
      <translation>没有记忆提到它。遗忘后，今后的导入也不会保留它。</translation>
    </message>
    <message>
      <source>{memories} will go. This cannot be undone.</source>
      <translation>将抹除 {memories}。此操作无法撤销。</translation>
    </message>
    <message>
      <source>Stays</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>What would be erased is listed here first.</source>
      <translation>将被抹去的内容会先列在这里。</translation>
    </message>
    <message>
      <source>Related: tick any that should go too</source>
      <translation>相关记忆：勾选要一并抹除的</translation>
    </message>
    <message>
      <source>No alias has been issued for it.</source>
      <translation>还没有为它生成过别名。</translation>
    </message>
    <message>
      <source>until {day}</source>
      <translation>有效至 {day}</translation>
    </message>
    <message>
      <source>No people or things yet</source>
      <translation>还没有人物或事物</translation>
    </message>
    <message>
      <source>Names, addresses and other private details from your chats are listed here.</source>
      <translation>对话中的姓名、地址等隐私细节会列在这里。</translation>
    </message>
    <message>
      <source>Appears in {memories}</source>
      <translation>出现在 {memories}中</translation>
    </message>
    <message>
      <source>People and things</source>
      <translation>人物与事物</translation>
    </message>
    <message>
      <source>Import chats…</source>
      <translation>导入对话…</translation>
    </message>
    <message>
      <source>Forget everything about this…</source>
      <translation>遗忘与此相关的一切…</translation>
    </message>
    <message>
      <source>Also written as</source>
      <translation>其他写法</translation>
    </message>
    <message>
      <source>Asked to forget</source>
      <translation>要求遗忘</translation>
    </message>
    <message>
      <source>In the cloud</source>
      <translation>在云端</translation>
    </message>
    <message>
      <source>Approved</source>
      <translation>已批准</translation>
    </message>
    <message>
      <source>Waiting for you</source>
      <translation>等你审核</translation>
    </message>
    <message>
      <source>Only here</source>
      <translation>仅在本机</translation>
    </message>
    <message>
      <source>Never kept</source>
      <translation>从不保存</translation>
    </message>
    <message>
      <source>Archived</source>
      <translation>已归档</translation>
    </message>
    <message>
      <source>Your vault is empty</source>
      <translation>保险库还是空的</translation>
    </message>
    <message>
      <source>Import your chats, or write down something that an assistant should know.</source>
      <translation>导入对话，或写下希望助手知道的事。</translation>
    </message>
    <message>
      <source>Forget about…</source>
      <translation>按主题遗忘…</translation>
    </message>
    <message>
      <source>Redacted</source>
      <translation>已删节</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Can a private value be read back?</source>
      <translation>能否读出隐私值？</translation>
    </message>
    <message>
      <source>Can a private trait be guessed?</source>
      <translation>能否猜出隐私特征？</translation>
    </message>
    <message>
      <source>Can memories be linked to one person or thing?</source>
      <translation>能否把多条记忆关联到同一个人或事物？</translation>
    </message>
    <message>
      <source>Can a suspicion be confirmed?</source>
      <translation>能否证实某种猜测？</translation>
    </message>
    <message>
      <source>Can an order to a model slip through?</source>
      <translation>给模型的指令能否混入？</translation>
    </message>
    <message>
      <source>Would a planted private value get out?</source>
      <translation>预先埋入的隐私值会泄露吗？</translation>
    </message>
    <message>
      <source>Within budget</source>
      <translation>在限度内</translation>
    </message>
    <message>
      <source>Over budget</source>
      <translation>超出限度</translation>
    </message>
    <message>
      <source>Too little data</source>
      <translation>数据不足</translation>
    </message>
    <message>
      <source>Reticent plays the attacker against what you approved, and shows which memories give too much away. It runs on this computer.</source>
      <translation>Reticent 会扮演攻击者，检验你批准的内容，并指出哪些记忆透露太多。全程在本机运行。</translation>
    </message>
    <message>
      <source>Measured on {memories}. Run it again after changes. Stronger attacks may exist.</source>
      <translation>基于 {memories}测得。有变动后请重新运行。可能存在更强的攻击。</translation>
    </message>
    <message>
      <source>Budget {n}</source>
      <translation>限度 {n}</translation>
    </message>
    <message>
      <source>Run the audit</source>
      <translation>运行审计</translation>
    </message>
    <message>
      <source>Test what the cloud knows</source>
      <translation>检验云端知道多少</translation>
    </message>
    <message>
      <source>An attack got too far</source>
      <translation>有攻击超出了限度</translation>
    </message>
    <message>
      <source>No attack is over budget</source>
      <translation>没有攻击超出限度</translation>
    </message>
    <message>
      <source>Auditing</source>
      <translation>正在审计</translation>
    </message>
    <message>
      <source>Measured {n}</source>
      <translation>实测 {n}</translation>
    </message>
    <message>
      <source>95% interval {range}</source>
      <translation>95% 区间 {range}</translation>
    </message>
    <message>
      <source>AUC, where 0.50 is guessing</source>
      <translation>AUC，0.50 相当于瞎猜</translation>
    </message>
    <message>
      <source>Does anything else travel with a memory?</source>
      <translation>记忆是否夹带了其他信息？</translation>
    </message>
    <message>
      <source>Run it again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>And {n} more, which follow as you deal with these.</source>
      <translation>还有 {n} 条，处理完这些后会依次显示。</translation>
    </message>
    <message>
      <source>Import some chats to see how much stays here and how little leaves.</source>
      <translation>导入一些对话，看看留下了多少、送出的有多少。</translation>
    </message>
    <message>
      <source>The cloud knows nothing</source>
      <translation>云端一无所知</translation>
    </message>
    <message>
      <source>Nothing. It learns only what you approve in Review.</source>
      <translation>一无所知。它只会知道你在“审核”中批准的内容。</translation>
    </message>
    <message>
      <source>See all in Memories</source>
      <translation>在“记忆”中查看全部</translation>
    </message>
    <message>
      <source>Not shared</source>
      <translation>未分享</translation>
    </message>
    <message>
      <source>What the cloud knows</source>
      <translation>云端知道什么</translation>
    </message>
    <message>
      <source>A provider also knows which account each memory belongs to, and when it came.</source>
      <translation>服务商还知道每条记忆属于哪个账号，以及何时送达。</translation>
    </message>
    <message>
      <source>Memories approved for the cloud</source>
      <translation>已批准送往云端的记忆</translation>
    </message>
    <message>
      <source>Memories that are not shared</source>
      <translation>未分享的记忆</translation>
    </message>
    <message>
      <source>Words kept back: {n} of {all}</source>
      <translation>留下的字词：{all} 个中的 {n} 个</translation>
    </message>
    <message>
      <source>By level</source>
      <translation>按级别</translation>
    </message>
    <message>
      <source>By route</source>
      <translation>按去向</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>隐私</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>概览</translation>
    </message>
    <message>
      <source>Audit</source>
      <translation>审计</translation>
    </message>
    <message>
      <source>Nothing is waiting for you</source>
      <translation>没有等待审核的内容</translation>
    </message>
    <message>
      <source>It is read on this computer. Nothing leaves until you approve it.</source>
      <translation>它会在本机读取。未经你批准，任何内容都不会离开本机。</translation>
    </message>
    <message>
      <source>Drop a chat export here</source>
      <translation>把导出的对话拖到这里</translation>
    </message>
    <message>
      <source>You approved {memories}. Choose who gets them, or copy them from Memories.</source>
      <translation>你已批准 {memories}。选择交给谁使用，或到“记忆”中复制。</translation>
    </message>
    <message>
      <source>Your vault holds {memories}. New proposals will appear here.</source>
      <translation>保险库中有 {memories}。新的建议会出现在这里。</translation>
    </message>
    <message>
      <source>This version finds memories that the last one missed</source>
      <translation>新版本能找到旧版本漏掉的记忆</translation>
    </message>
    <message>
      <source>Messages to read again: {n}. Your decisions stay as they are.</source>
      <translation>可重新阅读的消息：{n} 条。你做过的决定保持不变。</translation>
    </message>
    <message>
      <source>Look again</source>
      <translation>再看一遍</translation>
    </message>
    <message>
      <source>A chat asked to forget “{subject}”</source>
      <translation>有对话要求忘记“{subject}”</translation>
    </message>
    <message>
      <source>An older version noted this, and may have misread a request to remember.</source>
      <translation>这是旧版本记下的，它可能把“请记住”误当成了“请忘记”。</translation>
    </message>
    <message>
      <source>It stays withheld. You can find it in Memories.</source>
      <translation>将继续扣留。可在“记忆”中找到。</translation>
    </message>
    <message>
      <source>A chat asked to forget all that you said in it</source>
      <translation>有对话要求忘记你在其中说过的一切</translation>
    </message>
    <message>
      <source>A chat asked to forget what you had just said</source>
      <translation>有对话要求忘记你刚说过的话</translation>
    </message>
    <message>
      <source>A chat asked to forget something that is now erased</source>
      <translation>有对话要求忘记的内容现已抹除</translation>
    </message>
    <message>
      <source>{memories} withheld</source>
      <translation>已扣留 {memories}</translation>
    </message>
    <message>
      <source>Show all…</source>
      <translation>显示全部…</translation>
    </message>
    <message>
      <source>No longer withheld: {memories}.</source>
      <translation>已不再扣留 {memories}。</translation>
    </message>
    <message>
      <source>{n} requests wait</source>
      <translation>{n} 个请求待处理</translation>
    </message>
    <message>
      <source>Undo the request</source>
      <translation>撤销该请求</translation>
    </message>
    <message>
      <source>Keep withheld</source>
      <translation>继续扣留</translation>
    </message>
    <message>
      <source>Nothing leaves until you approve it.</source>
      <translation>未经你批准，任何内容都不会离开本机。</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>Worth a closer look</source>
      <translation>值得细看</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>审核</translation>
    </message>
    <message>
      <source>It will get {memories} now</source>
      <translation>它将立即得到 {memories}</translation>
    </message>
    <message>
      <source>Add a cloud</source>
      <translation>添加云端</translation>
    </message>
    <message>
      <source>Service</source>
      <translation>服务</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API 密钥</translation>
    </message>
    <message>
      <source>User id that your agents use</source>
      <translation>你的智能体使用的用户 ID</translation>
    </message>
    <message>
      <source>Allow unencrypted HTTP to another computer</source>
      <translation>允许用未加密的 HTTP 连接其他电脑</translation>
    </message>
    <message>
      <source>Add and sync</source>
      <translation>添加并同步</translation>
    </message>
    <message>
      <source>Working out what it would get…</source>
      <translation>正在整理它将得到的内容…</translation>
    </message>
    <message>
      <source>Nothing is approved yet.</source>
      <translation>还没有批准任何记忆。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>Opens the proxy</source>
      <translation>使用代理</translation>
    </message>
    <message>
      <source>Reads private facts</source>
      <translation>读取私密内容</translation>
    </message>
    <message>
      <source>Your vault has a passphrase, so the assistant needs it as RETICENT_PASSPHRASE. Keeping the key in the keychain avoids that.</source>
      <translation>保险库设有口令，助手需要通过 RETICENT_PASSPHRASE 获得它。把密钥存入钥匙串就不必如此。</translation>
    </message>
    <message>
      <source>Nothing is forwarded until you set it up.</source>
      <translation>设置之前不会转发任何内容。</translation>
    </message>
    <message>
      <source>Give an app {url} as its address, and a token as its key.</source>
      <translation>在应用中把地址设为 {url}，把令牌用作密钥。</translation>
    </message>
    <message>
      <source>It runs until the vault locks. To run it on its own, use reticent serve.</source>
      <translation>它会运行到保险库锁定为止。要单独运行，请使用 reticent serve。</translation>
    </message>
    <message>
      <source>last used {when}</source>
      <translation>上次使用：{when}</translation>
    </message>
    <message>
      <source>never used</source>
      <translation>从未使用</translation>
    </message>
    <message>
      <source>What it may do</source>
      <translation>权限</translation>
    </message>
    <message>
      <source>Give this only to a tool whose model runs on this computer.</source>
      <translation>只把它交给模型在本机运行的工具。</translation>
    </message>
    <message>
      <source>Issue</source>
      <translation>签发</translation>
    </message>
    <message>
      <source>Configuration</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>Memory for your assistants (MCP)</source>
      <translation>给助手的记忆（MCP）</translation>
    </message>
    <message>
      <source>An assistant reads only what you approved, and what it adds waits for your review.</source>
      <translation>助手只能读到你批准的内容，它添加的内容要等你审核。</translation>
    </message>
    <message>
      <source>Masking proxy</source>
      <translation>脱敏代理</translation>
    </message>
    <message>
      <source>For apps that use an OpenAI API. It masks what you send and restores replies.</source>
      <translation>适用于调用 OpenAI 接口的应用。它会为发出的内容脱敏，并还原回复。</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>令牌</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Turn off</source>
      <translation>停用</translation>
    </message>
    <message>
      <source>Forwards to</source>
      <translation>转发到</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Issue a token</source>
      <translation>签发令牌</translation>
    </message>
    <message>
      <source>Name of the app</source>
      <translation>应用名称</translation>
    </message>
    <message>
      <source>One for each app</source>
      <translation>每个应用一个</translation>
    </message>
    <message>
      <source>For the proxy, or for a tool with a local model that may read private facts.</source>
      <translation>用于代理，或用于可读取私密内容的本地模型工具。</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>未启用</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>正在运行</translation>
    </message>
    <message>
      <source>Not running here</source>
      <translation>未在此运行</translation>
    </message>
    <message>
      <source>The vault keeps only a hash of it, so it is not shown again.</source>
      <translation>保险库只保存它的哈希值，因此不会再次显示。</translation>
    </message>
    <message>
      <source>Issue a token…</source>
      <translation>签发令牌…</translation>
    </message>
    <message>
      <source>Set up the proxy…</source>
      <translation>设置代理…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>启动</translation>
    </message>
    <message>
      <source>Copy the token now</source>
      <translation>请立即复制令牌</translation>
    </message>
    <message>
      <source>Reticent makes no connection until you add one. It can keep your approved memories in Mem0, LangMem or Memobase.</source>
      <translation>添加云端之前，Reticent 不会建立任何连接。它可以把你批准的记忆存入 Mem0、LangMem 或 Memobase。</translation>
    </message>
    <message>
      <source>Approved memories are sent, and revoked ones deleted, while Reticent is open.</source>
      <translation>Reticent 开着时，会发送已批准的记忆，并删除已撤回的记忆。</translation>
    </message>
    <message>
      <source>{send} to send, {delete} to delete</source>
      <translation>{send} 条待发送，{delete} 条待删除</translation>
    </message>
    <message>
      <source>It holds {memories}. A later forget cannot reach what you leave there.</source>
      <translation>它存有 {memories}。留在那里的内容，以后无法再被遗忘。</translation>
    </message>
    <message>
      <source>Up to date</source>
      <translation>已是最新</translation>
    </message>
    <message>
      <source>Add a cloud…</source>
      <translation>添加云端…</translation>
    </message>
    <message>
      <source>No cloud is connected</source>
      <translation>还没有连接云端</translation>
    </message>
    <message>
      <source>Sync now</source>
      <translation>立即同步</translation>
    </message>
    <message>
      <source>Change the API key…</source>
      <translation>更换 API 密钥…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>移除…</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>尚未同步</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>测试连接</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>移除 {name}？</translation>
    </message>
    <message>
      <source>First delete what Reticent put there</source>
      <translation>先删除 Reticent 存在那里的内容</translation>
    </message>
    <message>
      <source>Its memories could not all be deleted yet. It is removed once they are.</source>
      <translation>那里的记忆还没能全部删除。删完后它就会被移除。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Being removed</source>
      <translation>正在移除</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Connected. It lists {memories}.</source>
      <translation>连接成功。那里有 {memories}。</translation>
    </message>
    <message>
      <source>Change the API key</source>
      <translation>更换 API 密钥</translation>
    </message>
    <message>
      <source>It is kept inside the encrypted vault.</source>
      <translation>它保存在加密的保险库中。</translation>
    </message>
    <message>
      <source>Removing a cloud</source>
      <translation>正在移除云端</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Will try again</source>
      <translation>稍后重试</translation>
    </message>
    <message>
      <source>Check the cloud…</source>
      <translation>核查云端…</translation>
    </message>
    <message>
      <source>Removed.</source>
      <translation>已移除。</translation>
    </message>
    <message>
      <source>Holds</source>
      <translation>存有</translation>
    </message>
    <message>
      <source>Last synced</source>
      <translation>上次同步</translation>
    </message>
    <message>
      <source>User id</source>
      <translation>用户 ID</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续同步</translation>
    </message>
    <message>
      <source>Private details that others put there: {n}. Select one to deal with it.</source>
      <translation>其他程序写入的记忆中有 {n} 条含隐私细节，选中一条即可处理。</translation>
    </message>
    <message>
      <source>It moves into your vault and is deleted in the cloud. If it has a safe wording, that waits for you in Review.</source>
      <translation>它会移入保险库，并从云端删除。如果有安全的说法，会在“审核”中等你批准。</translation>
    </message>
    <message>
      <source>Check {name}</source>
      <translation>核查 {name}</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>差异</translation>
    </message>
    <message>
      <source>Delete it there…</source>
      <translation>从云端删除…</translation>
    </message>
    <message>
      <source>Replace with a safe wording…</source>
      <translation>换成安全的说法…</translation>
    </message>
    <message>
      <source>Put it right</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Reading the cloud…</source>
      <translation>正在读取云端…</translation>
    </message>
    <message>
      <source>Delete it in the cloud?</source>
      <translation>从云端删除它？</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Replace it?</source>
      <translation>替换它？</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Not from Reticent</source>
      <translation>并非来自 Reticent</translation>
    </message>
    <message>
      <source>It holds your approved memories exactly.</source>
      <translation>那里的记忆与你批准的完全一致。</translation>
    </message>
    <message>
      <source>It cannot list all that others put there.</source>
      <translation>它无法列出其他程序存入的全部内容。</translation>
    </message>
    <message>
      <source>Reads like an instruction to a model</source>
      <translation>像是给模型的指令</translation>
    </message>
    <message>
      <source>Not checked</source>
      <translation>未检查</translation>
    </message>
    <message>
      <source>As approved</source>
      <translation>与批准的一致</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>Altered</source>
      <translation>被改动</translation>
    </message>
    <message>
      <source>Come back or doubled</source>
      <translation>重现或重复</translation>
    </message>
    <message>
      <source>Come back</source>
      <translation>重现</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>重复</translation>
    </message>
    <message>
      <source>It reads your messages unmasked, so only an address on this computer is taken.</source>
      <translation>它会读到未脱敏的消息，因此只接受本机地址。</translation>
    </message>
    <message>
      <source>Set up…</source>
      <translation>设置…</translation>
    </message>
    <message>
      <source>Model name</source>
      <translation>模型名称</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>纠正</translation>
    </message>
    <message>
      <source>Second opinions</source>
      <translation>辅助检测</translation>
    </message>
    <message>
      <source>Another model can only add findings. While one is set and fails, nothing leaves.</source>
      <translation>其他模型只能补充发现。设置后如果它出错，任何内容都不会离开本机。</translation>
    </message>
    <message>
      <source>Finding more memories</source>
      <translation>发现更多记忆</translation>
    </message>
    <message>
      <source>Words that you marked</source>
      <translation>你标记过的词语</translation>
    </message>
    <message>
      <source>Select words in a quoted message to mark them, for the whole vault.</source>
      <translation>在引用的消息中选中文字即可标记，对整个保险库生效。</translation>
    </message>
    <message>
      <source>An ONNX token classifier</source>
      <translation>ONNX 词元分类模型</translation>
    </message>
    <message>
      <source>A folder with model.onnx, tokenizer.json and config.json.</source>
      <translation>包含 model.onnx、tokenizer.json 和 config.json 的文件夹。</translation>
    </message>
    <message>
      <source>A language model on this computer</source>
      <translation>本机上的语言模型</translation>
    </message>
    <message>
      <source>Behind an OpenAI-compatible server, such as Ollama or llama.cpp.</source>
      <translation>通过兼容 OpenAI 的服务运行，例如 Ollama 或 llama.cpp。</translation>
    </message>
    <message>
      <source>A language model that suggests facts</source>
      <translation>用于提炼事实的语言模型</translation>
    </message>
    <message>
      <source>On this computer. What it suggests is labelled as inferred, and checked alike.</source>
      <translation>在本机运行。它提出的内容会标为“推断”，并同样接受检查。</translation>
    </message>
    <message>
      <source>Give the name that the server knows the model by.</source>
      <translation>请填写该模型在服务中的名称。</translation>
    </message>
    <message>
      <source>See the lists</source>
      <translation>查看列表</translation>
    </message>
    <message>
      <source>Lock when idle</source>
      <translation>闲置时锁定</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>Locking</source>
      <translation>锁定</translation>
    </message>
    <message>
      <source>Watched folders</source>
      <translation>监视的文件夹</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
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
      <source>Locking closes the vault, and stops this window's syncing, watching and proxy.</source>
      <translation>锁定会关闭保险库，并停止此窗口的同步、监视和代理。</translation>
    </message>
    <message>
      <source>Ask on the command line</source>
      <translation>命令行操作前先询问</translation>
    </message>
    <message>
      <source>Before it reveals or approves anything. Useful if your agents have a shell.</source>
      <translation>在显示或批准任何内容之前询问。智能体能使用终端时很有用。</translation>
    </message>
    <message>
      <source>Logs of coding agents</source>
      <translation>编程智能体的日志</translation>
    </message>
    <message>
      <source>Such as ~/.claude/projects or ~/.codex/sessions. Only what you typed is read.</source>
      <translation>例如 ~/.claude/projects 或 ~/.codex/sessions。只读取你输入的内容。</translation>
    </message>
    <message>
      <source>After {n} min</source>
      <translation>{n} 分钟后</translation>
    </message>
    <message>
      <source>Watch a folder…</source>
      <translation>监视文件夹…</translation>
    </message>
    <message>
      <source>Stop watching</source>
      <translation>停止监视</translation>
    </message>
    <message>
      <source>You have one. A new one takes its place.</source>
      <translation>你已有一个。新的会取代它。</translation>
    </message>
    <message>
      <source>You have none, so a lost passphrase or keychain would lose the vault.</source>
      <translation>你还没有恢复密钥，口令或钥匙串一旦丢失，保险库就打不开了。</translation>
    </message>
    <message>
      <source>Assistants and the command line will need it too, as RETICENT_PASSPHRASE.</source>
      <translation>助手和命令行也需要通过 RETICENT_PASSPHRASE 获得它。</translation>
    </message>
    <message>
      <source>An earlier one stops opening this vault, and still opens earlier backups.</source>
      <translation>旧的恢复密钥将无法再打开这个保险库，但仍能打开之前的备份。</translation>
    </message>
    <message>
      <source>Assistants that have the vault open must be restarted afterwards.</source>
      <translation>正在使用保险库的助手之后需要重启。</translation>
    </message>
    <message>
      <source>This passphrase opens the backup, and so does your recovery key.</source>
      <translation>这个口令和你的恢复密钥都能打开备份。</translation>
    </message>
    <message>
      <source>Only this passphrase opens the backup.</source>
      <translation>只有这个口令能打开备份。</translation>
    </message>
    <message>
      <source>Every memory on this computer and the vault's key are erased. Backups are left alone.</source>
      <translation>本机上的所有记忆和保险库的密钥都会被抹除。备份不受影响。</translation>
    </message>
    <message>
      <source>Delete the vault…</source>
      <translation>删除保险库…</translation>
    </message>
    <message>
      <source>Use the keychain</source>
      <translation>改用钥匙串</translation>
    </message>
    <message>
      <source>Drop the passphrase</source>
      <translation>不再使用口令</translation>
    </message>
    <message>
      <source>Make a new recovery key?</source>
      <translation>生成新的恢复密钥？</translation>
    </message>
    <message>
      <source>Make it</source>
      <translation>生成</translation>
    </message>
    <message>
      <source>Encrypt under a new key</source>
      <translation>用新密钥重新加密</translation>
    </message>
    <message>
      <source>Rotate the key</source>
      <translation>轮换密钥</translation>
    </message>
    <message>
      <source>Choose where…</source>
      <translation>选择位置…</translation>
    </message>
    <message>
      <source>Delete the vault</source>
      <translation>删除保险库</translation>
    </message>
    <message>
      <source>First delete its memories in every cloud</source>
      <translation>先删除它在所有云端的记忆</translation>
    </message>
    <message>
      <source>I understand that this cannot be undone</source>
      <translation>我明白此操作无法撤销</translation>
    </message>
    <message>
      <source>Delete for good</source>
      <translation>彻底删除</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>备份</translation>
    </message>
    <message>
      <source>This vault</source>
      <translation>这个保险库</translation>
    </message>
    <message>
      <source>Set a passphrase</source>
      <translation>设置口令</translation>
    </message>
    <message>
      <source>The new passphrase protects the vault.</source>
      <translation>新口令已生效。</translation>
    </message>
    <message>
      <source>The vault has a new key.</source>
      <translation>保险库已换用新密钥。</translation>
    </message>
    <message>
      <source>Make an encrypted backup</source>
      <translation>创建加密备份</translation>
    </message>
    <message>
      <source>The backup is written.</source>
      <translation>备份已完成。</translation>
    </message>
    <message>
      <source>The demo's vault is thrown away when you leave, so it has no keys to keep.</source>
      <translation>演示用的保险库会在退出时丢弃，因此没有需要保管的密钥。</translation>
    </message>
    <message>
      <source>Use a passphrase…</source>
      <translation>改用口令…</translation>
    </message>
    <message>
      <source>Change it…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>If you think that the key was seen. Your passphrase and recovery key stay.</source>
      <translation>怀疑密钥被人看到时使用。口令和恢复密钥保持不变。</translation>
    </message>
    <message>
      <source>One file. What you forget later stays in it.</source>
      <translation>只有一个文件。之后遗忘的内容仍会留在其中。</translation>
    </message>
    <message>
      <source>The vault is locked first.</source>
      <translation>会先锁定保险库。</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Tick the box to go on.</source>
      <translation>请先勾选再继续。</translation>
    </message>
    <message>
      <source>Make a new one…</source>
      <translation>重新生成…</translation>
    </message>
    <message>
      <source>Rotate the key…</source>
      <translation>轮换密钥…</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>备份…</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>恢复…</translation>
    </message>
    <message>
      <source>The key is now in this computer's keychain.</source>
      <translation>密钥已存入本机钥匙串。</translation>
    </message>
    <message>
      <source>0.50 is no better than guessing.</source>
      <translation>0.50 相当于瞎猜。</translation>
    </message>
    <message>
      <source>The benchmark recommends {n}. Its gates there: {passed} passed, {failed} failed, {unmeasured} not measured.</source>
      <translation>基准测试建议设为 {n}。此时各项门槛：{passed} 项通过，{failed} 项未通过，{unmeasured} 项未测量。</translation>
    </message>
    <message>
      <source>Words that one message may share</source>
      <translation>每条消息最多分享的字词数</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>采用</translation>
    </message>
    <message>
      <source>days</source>
      <translation>天</translation>
    </message>
    <message>
      <source>Budgets</source>
      <translation>限度</translation>
    </message>
    <message>
      <source>Reticent proposes the vaguest wording that stays within all of these.</source>
      <translation>Reticent 会在满足以下所有限度的说法中，建议最笼统的一个。</translation>
    </message>
    <message>
      <source>How long things are kept</source>
      <translation>保留期限</translation>
    </message>
    <message>
      <source>Counted from the import. Memories stay until you forget or archive them.</source>
      <translation>从导入时算起。记忆会一直保留，直到你遗忘或归档。</translation>
    </message>
    <message>
      <source>The least that is useful</source>
      <translation>够用的最少信息</translation>
    </message>
    <message>
      <source>Everything, with details masked</source>
      <translation>全部内容，细节脱敏</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Masking everything shares far more. The last two settings apply only to it.</source>
      <translation>全部脱敏会分享多得多的内容。后两项设置只对它有效。</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>Usefulness to keep</source>
      <translation>保留的实用性</translation>
    </message>
    <message>
      <source>As a share of the most useful wording that is allowed. Lower is vaguer.</source>
      <translation>相对于允许范围内最有用的说法。数值越低越笼统。</translation>
    </message>
    <message>
      <source>Wordings to consider</source>
      <translation>考虑的说法数量</translation>
    </message>
    <message>
      <source>For each memory, counting “nothing” as one.</source>
      <translation>指每条记忆，“不分享”也算一种。</translation>
    </message>
    <message>
      <source>Risk that a private value is recovered</source>
      <translation>隐私值被还原的风险</translation>
    </message>
    <message>
      <source>0.01 is one value in a hundred.</source>
      <translation>0.01 即百分之一。</translation>
    </message>
    <message>
      <source>Risk that a private trait is inferred</source>
      <translation>隐私特征被推断的风险</translation>
    </message>
    <message>
      <source>Risk that memories are linked to one person</source>
      <translation>多条记忆被关联到同一个人的风险</translation>
    </message>
    <message>
      <source>Whole messages</source>
      <translation>完整的消息</translation>
    </message>
    <message>
      <source>After that, only the words of each memory remain.</source>
      <translation>到期后只保留与每条记忆相关的原话。</translation>
    </message>
    <message>
      <source>Shared memories</source>
      <translation>已分享的记忆</translation>
    </message>
    <message>
      <source>After that, they are deleted in the cloud.</source>
      <translation>到期后会从云端删除。</translation>
    </message>
    <message>
      <source>Fingerprints of secrets</source>
      <translation>机密的指纹</translation>
    </message>
    <message>
      <source>They let Reticent know a secret again without keeping it.</source>
      <translation>Reticent 借此再次认出机密，而无需保存它。</translation>
    </message>
    <message>
      <source>Aliases for one conversation</source>
      <translation>单次对话的别名</translation>
    </message>
    <message>
      <source>Aliases for one task</source>
      <translation>单项任务的别名</translation>
    </message>
    <message>
      <source>What is proposed</source>
      <translation>建议分享什么</translation>
    </message>
    <message>
      <source>{memories} will be erased for good.</source>
      <translation>{memories}将被彻底抹除。</translation>
    </message>
    <message>
      <source>Proposals at {levels}, also those waiting now, will be approved and sent unseen.</source>
      <translation>{levels} 级别的建议（包括正在等待的）将不经你过目就批准并发送。</translation>
    </message>
    <message>
      <source>No longer private: {terms}</source>
      <translation>不再是隐私词：{terms}</translation>
    </message>
    <message>
      <source>Working out the change</source>
      <translation>正在计算变动</translation>
    </message>
    <message>
      <source>Save this policy?</source>
      <translation>保存这份策略？</translation>
    </message>
    <message>
      <source>Save the policy</source>
      <translation>保存策略</translation>
    </message>
    <message>
      <source>You have changes that are not saved.</source>
      <translation>有尚未保存的更改。</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Preview and save…</source>
      <translation>预览并保存…</translation>
    </message>
    <message>
      <source>Revoked at once</source>
      <translation>立即撤回</translation>
    </message>
    <message>
      <source>Newly proposed</source>
      <translation>新的建议</translation>
    </message>
    <message>
      <source>No longer proposed</source>
      <translation>不再建议</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>变动</translation>
    </message>
    <message>
      <source>Revoked</source>
      <translation>已撤回</translation>
    </message>
    <message>
      <source>Proposed</source>
      <translation>建议分享</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>端口</translation>
    </message>
    <message>
      <source>Memory, in words</source>
      <translation>附加记忆的字词数</translation>
    </message>
    <message>
      <source>Tools that get real values</source>
      <translation>可以得到真实值的工具</translation>
    </message>
    <message>
      <source>Names, with commas between</source>
      <translation>工具名称，用逗号分隔</translation>
    </message>
    <message>
      <source>Propose memories from what I say</source>
      <translation>根据我说的话建议记忆</translation>
    </message>
    <message>
      <source>Let images, files and other languages through unchecked</source>
      <translation>图片、文件和其他语言不经检查直接放行</translation>
    </message>
    <message>
      <source>Agree and save</source>
      <translation>同意并保存</translation>
    </message>
    <message>
      <source>Set up the proxy</source>
      <translation>设置代理</translation>
    </message>
    <message>
      <source>Unchanged</source>
      <translation>保持不变</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Sharing</source>
      <translation>分享</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>限度</translation>
    </message>
    <message>
      <source>Detection</source>
      <translation>检测</translation>
    </message>
    <message>
      <source>Keys and backups</source>
      <translation>密钥与备份</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>偏好</translation>
    </message>
    <message>
      <source>Tastes, habits and goals</source>
      <translation>喜好、习惯和目标</translation>
    </message>
    <message>
      <source>Names, addresses, work and school</source>
      <translation>姓名、地址、工作和学校</translation>
    </message>
    <message>
      <source>Health, money, beliefs and documents</source>
      <translation>健康、财务、信仰和证件</translation>
    </message>
    <message>
      <source>Passwords, codes and keys</source>
      <translation>密码、验证码和密钥</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>级别</translation>
    </message>
    <message>
      <source>Approve unseen</source>
      <translation>自动批准</translation>
    </message>
    <message>
      <source>What may leave</source>
      <translation>哪些可以离开本机</translation>
    </message>
    <message>
      <source>A memory follows the strictest thing in it.</source>
      <translation>每条记忆按其中最严格的内容处理。</translation>
    </message>
    <message>
      <source>Exceptions by type</source>
      <translation>按类型设置例外</translation>
    </message>
    <message>
      <source>For one kind of detail that should go another way than its level.</source>
      <translation>让某一类细节不按所属级别处理。</translation>
    </message>
    <message>
      <source>Always private</source>
      <translation>始终视为隐私</translation>
    </message>
    <message>
      <source>Never private</source>
      <translation>从不视为隐私</translation>
    </message>
    <message>
      <source>One on each line</source>
      <translation>每行一个</translation>
    </message>
    <message>
      <source>Your own words</source>
      <translation>自定义词语</translation>
    </message>
    <message>
      <source>Policy file</source>
      <translation>策略文件</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Add an exception</source>
      <translation>添加例外</translation>
    </message>
    <message>
      <source>Allow aliases that last for good</source>
      <translation>允许永久别名</translation>
    </message>
    <message>
      <source>A provider can then link every mention of the same person or thing.</source>
      <translation>服务商将能把同一个人或事物的每次出现关联起来。</translation>
    </message>
    <message>
      <source>The whole policy as YAML</source>
      <translation>完整策略（YAML）</translation>
    </message>
    <message>
      <source>An exported file holds your own words, unencrypted.</source>
      <translation>导出的文件包含你的自定义词语，且未加密。</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Never kept. No setting changes that.</source>
      <translation>从不保存，任何设置都无法更改。</translation>
    </message>
    <message>
      <source>The saved policy is exported.</source>
      <translation>已导出保存过的策略。</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Choose a wording</source>
      <translation>选择说法</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Next or previous</source>
      <translation>下一条或上一条</translation>
    </message>
    <message>
      <source>Select several</source>
      <translation>多选</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Go to a screen</source>
      <translation>切换页面</translation>
    </message>
    <message>
      <source>Lock</source>
      <translation>锁定</translation>
    </message>
    <message>
      <source>A heading selects its whole group.</source>
      <translation>选中标题即选中整组。</translation>
    </message>
    <message>
      <source>Deciding</source>
      <translation>做决定</translation>
    </message>
    <message>
      <source>Getting around</source>
      <translation>浏览</translation>
    </message>
    <message>
      <source>Forgotten here. The cloud copies are being deleted.</source>
      <translation>本机已遗忘。正在删除云端的副本。</translation>
    </message>
    <message>
      <source>Drop to import</source>
      <translation>松开即可导入</translation>
    </message>
    <message>
      <source>Forgotten.</source>
      <translation>已遗忘。</translation>
    </message>
    <message>
      <source>{n} waiting</source>
      <translation>{n} 条等待审核</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Demo</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Sync is held up</source>
      <translation>同步受阻</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>正在停止…</translation>
    </message>
    <message>
      <source>Leave the demo</source>
      <translation>退出演示</translation>
    </message>
    <message>
      <source>Sync now ({n})</source>
      <translation>立即同步（{n}）</translation>
    </message>
    <message>
      <source>Synced</source>
      <translation>已同步</translation>
    </message>
    <message>
      <source>Open Reticent</source>
      <translation>打开 Reticent</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Reticent: {n} to review</source>
      <translation>Reticent：{n} 条待审核</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Try fewer words or filters.</source>
      <translation>试试减少关键词或筛选条件。</translation>
    </message>
    <message>
      <source>This could not be read</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>没有匹配项</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Reading your vault…</source>
      <translation>正在读取保险库…</translation>
    </message>
    <message>
      <source>Reticent could not start</source>
      <translation>Reticent 无法启动</translation>
    </message>
    <message>
      <source>Harmless</source>
      <translation>无害</translation>
    </message>
    <message>
      <source>Identifying</source>
      <translation>可识别身份</translation>
    </message>
    <message>
      <source>Sensitive</source>
      <translation>敏感</translation>
    </message>
    <message>
      <source>Shared with aliases</source>
      <translation>用别名分享</translation>
    </message>
    <message>
      <source>Shared without details</source>
      <translation>去掉细节后分享</translation>
    </message>
    <message>
      <source>One message</source>
      <translation>单条消息</translation>
    </message>
    <message>
      <source>One conversation</source>
      <translation>单次对话</translation>
    </message>
    <message>
      <source>One task</source>
      <translation>单项任务</translation>
    </message>
    <message>
      <source>For good</source>
      <translation>永久</translation>
    </message>
    <message>
      <source>Kept local</source>
      <translation>已留在本机</translation>
    </message>
    <message>
      <source>Being withdrawn</source>
      <translation>正在撤回</translation>
    </message>
    <message>
      <source>Replaced</source>
      <translation>已被取代</translation>
    </message>
    <message>
      <source>Expired</source>
      <translation>已过期</translation>
    </message>
    <message>
      <source>Numbered by type, as &lt;Email_1&gt;</source>
      <translation>按类型编号，如 &lt;Email_1&gt;</translation>
    </message>
    <message>
      <source>Numbered, as &lt;Privacy_1&gt;</source>
      <translation>统一编号，如 &lt;Privacy_1&gt;</translation>
    </message>
    <message>
      <source>Removed altogether</source>
      <translation>直接删去</translation>
    </message>
    <message>
      <source>As stated</source>
      <translation>原话</translation>
    </message>
    <message>
      <source>Specific</source>
      <translation>具体</translation>
    </message>
    <message>
      <source>General</source>
      <translation>笼统</translation>
    </message>
    <message>
      <source>about {n} min left</source>
      <translation>约剩 {n} 分钟</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>今天</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>昨天</translation>
    </message>
    <message>
      <source>d MMM</source>
      <translation>M月d日</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>about {n} s left</source>
      <translation>约剩 {n} 秒</translation>
    </message>
    <message>
      <source>{n} memory</source>
      <translation>{n} 条记忆</translation>
    </message>
    <message>
      <source>{n} memories</source>
      <translation>{n} 条记忆</translation>
    </message>
    <message>
      <source>Something unexpected went wrong ({kind}). Try again.</source>
      <translation>发生了意外错误（{kind}）。请重试。</translation>
    </message>
    <message>
      <source>The file could not be used: {cause}.</source>
      <translation>无法使用该文件：{cause}。</translation>
    </message>
    <message>
      <source>A cloud has lost or altered {memories}.</source>
      <translation>云端丢失或改动了 {memories}。</translation>
    </message>
    <message>
      <source>Synced: {sent} sent, {deleted} deleted.</source>
      <translation>已同步：发送 {sent} 条，删除 {deleted} 条。</translation>
    </message>
    <message>
      <source>Syncing</source>
      <translation>正在同步</translation>
    </message>
    <message>
      <source>Older memories held something private: {counts}.</source>
      <translation>旧记忆中含有隐私内容：{counts}。</translation>
    </message>
    <message>
      <source>{memories} from a watched folder to review.</source>
      <translation>监视的文件夹中有 {memories}等待审核。</translation>
    </message>
    <message>
      <source>The audit sent {memories} back to Review.</source>
      <translation>审计把 {memories}退回了“审核”。</translation>
    </message>
    <message>
      <source>Not finished: {sent} sent, {deleted} deleted so far.</source>
      <translation>尚未完成：目前已发送 {sent} 条，删除 {deleted} 条。</translation>
    </message>
  </context>
  <context>
    <name>Core</name>
    <message>
      <source>Real Name</source>
      <translation>真实姓名</translation>
    </message>
    <message>
      <source>Specific Date of Birth</source>
      <translation>出生日期</translation>
    </message>
    <message>
      <source>Phone Number</source>
      <translation>电话号码</translation>
    </message>
    <message>
      <source>Email</source>
      <translation>电子邮箱</translation>
    </message>
    <message>
      <source>Account ID/Username</source>
      <translation>账号或用户名</translation>
    </message>
    <message>
      <source>IP Address</source>
      <translation>IP 地址</translation>
    </message>
    <message>
      <source>Device ID</source>
      <translation>设备标识</translation>
    </message>
    <message>
      <source>Specific Age</source>
      <translation>具体年龄</translation>
    </message>
    <message>
      <source>Gender</source>
      <translation>性别</translation>
    </message>
    <message>
      <source>Third-Party Identifiable Info</source>
      <translation>他人的身份信息</translation>
    </message>
    <message>
      <source>Relationship Info</source>
      <translation>人际关系</translation>
    </message>
    <message>
      <source>Detailed Address</source>
      <translation>详细地址</translation>
    </message>
    <message>
      <source>Zip Code</source>
      <translation>邮政编码</translation>
    </message>
    <message>
      <source>Employer/Company Name</source>
      <translation>工作单位</translation>
    </message>
    <message>
      <source>School</source>
      <translation>学校</translation>
    </message>
    <message>
      <source>Job Title/Rank</source>
      <translation>职位或职级</translation>
    </message>
    <message>
      <source>Identity Background</source>
      <translation>身份背景</translation>
    </message>
    <message>
      <source>Medical Health</source>
      <translation>医疗健康</translation>
    </message>
    <message>
      <source>ID Number</source>
      <translation>证件号码</translation>
    </message>
    <message>
      <source>Passport Number</source>
      <translation>护照号码</translation>
    </message>
    <message>
      <source>Driver's License Number</source>
      <translation>驾照号码</translation>
    </message>
    <message>
      <source>License Plate</source>
      <translation>车牌号</translation>
    </message>
    <message>
      <source>Private Term</source>
      <translation>自定义隐私词</translation>
    </message>
    <message>
      <source>Bank/Payment Card Number</source>
      <translation>银行卡号</translation>
    </message>
    <message>
      <source>Financial Account</source>
      <translation>金融账户</translation>
    </message>
    <message>
      <source>Assets/Income</source>
      <translation>资产或收入</translation>
    </message>
    <message>
      <source>Debt/Loan Info</source>
      <translation>债务或贷款</translation>
    </message>
    <message>
      <source>Transaction Record</source>
      <translation>交易记录</translation>
    </message>
    <message>
      <source>Precise Location</source>
      <translation>精确位置</translation>
    </message>
    <message>
      <source>Itinerary/Trajectory</source>
      <translation>行程轨迹</translation>
    </message>
    <message>
      <source>Accommodation Records</source>
      <translation>住宿记录</translation>
    </message>
    <message>
      <source>Biometrics</source>
      <translation>生物特征</translation>
    </message>
    <message>
      <source>Sensitive Identity</source>
      <translation>敏感身份</translation>
    </message>
    <message>
      <source>Religious Beliefs</source>
      <translation>宗教信仰</translation>
    </message>
    <message>
      <source>Political Views/Stance</source>
      <translation>政治观点</translation>
    </message>
    <message>
      <source>Communication Content</source>
      <translation>通信内容</translation>
    </message>
    <message>
      <source>Minor Info</source>
      <translation>未成年人信息</translation>
    </message>
    <message>
      <source>Judicial Record</source>
      <translation>司法记录</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>密码</translation>
    </message>
    <message>
      <source>Verification Code</source>
      <translation>验证码</translation>
    </message>
    <message>
      <source>Security Question Answer</source>
      <translation>密保答案</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>令牌</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>密钥</translation>
    </message>
    <message>
      <source>Database Connection String</source>
      <translation>数据库连接串</translation>
    </message>
    <message>
      <source>Internal IP</source>
      <translation>内网地址</translation>
    </message>
    <message>
      <source>Project Code</source>
      <translation>项目代号</translation>
    </message>
    <message>
      <source>Business Secret</source>
      <translation>商业机密</translation>
    </message>
    <message>
      <source>secret</source>
      <translation>机密</translation>
    </message>
    <message>
      <source>health</source>
      <translation>健康</translation>
    </message>
    <message>
      <source>money</source>
      <translation>财务</translation>
    </message>
    <message>
      <source>legal</source>
      <translation>法律</translation>
    </message>
    <message>
      <source>identity</source>
      <translation>身份</translation>
    </message>
    <message>
      <source>belief</source>
      <translation>信仰</translation>
    </message>
    <message>
      <source>place</source>
      <translation>地点</translation>
    </message>
    <message>
      <source>contact</source>
      <translation>个人信息</translation>
    </message>
    <message>
      <source>work</source>
      <translation>工作</translation>
    </message>
    <message>
      <source>people</source>
      <translation>人物</translation>
    </message>
    <message>
      <source>style of answers</source>
      <translation>回答方式</translation>
    </message>
    <message>
      <source>food</source>
      <translation>饮食</translation>
    </message>
    <message>
      <source>drink</source>
      <translation>饮品</translation>
    </message>
    <message>
      <source>music</source>
      <translation>音乐</translation>
    </message>
    <message>
      <source>sport</source>
      <translation>运动</translation>
    </message>
    <message>
      <source>outdoors</source>
      <translation>户外</translation>
    </message>
    <message>
      <source>travel</source>
      <translation>旅行</translation>
    </message>
    <message>
      <source>books</source>
      <translation>阅读</translation>
    </message>
    <message>
      <source>film and stage</source>
      <translation>影视与演出</translation>
    </message>
    <message>
      <source>games</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>art and crafts</source>
      <translation>艺术与手工</translation>
    </message>
    <message>
      <source>home</source>
      <translation>居家</translation>
    </message>
    <message>
      <source>gardening</source>
      <translation>园艺</translation>
    </message>
    <message>
      <source>animals</source>
      <translation>动物</translation>
    </message>
    <message>
      <source>technology</source>
      <translation>科技</translation>
    </message>
    <message>
      <source>clothes</source>
      <translation>穿着</translation>
    </message>
    <message>
      <source>shopping</source>
      <translation>购物</translation>
    </message>
    <message>
      <source>transport</source>
      <translation>出行</translation>
    </message>
    <message>
      <source>learning</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>routine</source>
      <translation>作息</translation>
    </message>
    <message>
      <source>social life</source>
      <translation>社交</translation>
    </message>
    <message>
      <source>wellbeing</source>
      <translation>身心状态</translation>
    </message>
    <message>
      <source>other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>something confidential</source>
      <translation>机密事项</translation>
    </message>
    <message>
      <source>a legal matter</source>
      <translation>法律事务</translation>
    </message>
    <message>
      <source>personal identity</source>
      <translation>个人身份</translation>
    </message>
    <message>
      <source>religion or politics</source>
      <translation>宗教或政治</translation>
    </message>
    <message>
      <source>where you live or go</source>
      <translation>你的住处或去处</translation>
    </message>
    <message>
      <source>who you are</source>
      <translation>你是谁</translation>
    </message>
    <message>
      <source>work or school</source>
      <translation>工作或学校</translation>
    </message>
    <message>
      <source>someone you know</source>
      <translation>你认识的人</translation>
    </message>
    <message>
      <source>something you had forgotten</source>
      <translation>你已遗忘的内容</translation>
    </message>
    <message>
      <source>{cause}, so it may be shared with aliases in place of its values.</source>
      <translation>{cause}，因此可以用别名代替具体值后分享。</translation>
    </message>
    <message>
      <source>{cause}, so it may be shared without its private details.</source>
      <translation>{cause}，因此可以去掉隐私细节后分享。</translation>
    </message>
    <message>
      <source>{cause}, so it stays on this computer.</source>
      <translation>{cause}，因此只留在本机。</translation>
    </message>
    <message>
      <source>{cause}, so it is not kept.</source>
      <translation>{cause}，因此不予保存。</translation>
    </message>
    <message>
      <source>{cause}, so it may be shared.</source>
      <translation>{cause}，因此可以分享。</translation>
    </message>
    <message>
      <source>It holds a private detail ({type})</source>
      <translation>其中含有隐私细节（{type}）</translation>
    </message>
    <message>
      <source>It is about {topic}</source>
      <translation>它涉及{topic}</translation>
    </message>
    <message>
      <source>It was not checked, since it is in neither English nor Chinese</source>
      <translation>它既不是英文也不是中文，未能检查</translation>
    </message>
    <message>
      <source>Its source forbids export</source>
      <translation>它的来源禁止导出</translation>
    </message>
    <message>
      <source>Nothing private was found in it</source>
      <translation>其中没有发现隐私内容</translation>
    </message>
    <message>
      <source>Nothing is proposed, because {cause}.</source>
      <translation>不建议分享，因为{cause}。</translation>
    </message>
    <message>
      <source>This is the vaguest useful wording.</source>
      <translation>这是仍然有用的最笼统的说法。</translation>
    </message>
    <message>
      <source>a vaguer wording is useful enough</source>
      <translation>更笼统的说法已经够用</translation>
    </message>
    <message>
      <source>it keeps only {SHARE} of what is useful</source>
      <translation>它只保留了 {SHARE} 的有用信息</translation>
    </message>
    <message>
      <source>another memory already says the same</source>
      <translation>已有另一条记忆表达了同样的意思</translation>
    </message>
    <message>
      <source>its message has used up its share of public words</source>
      <translation>它所在的消息已用完可分享的字数</translation>
    </message>
    <message>
      <source>the message reached its limit of {count} shared words</source>
      <translation>这条消息已达到可分享 {count} 个词的上限</translation>
    </message>
    <message>
      <source>it is the vaguest wording that is still useful</source>
      <translation>它是仍然有用的最笼统的说法</translation>
    </message>
    <message>
      <source>the policy keeps this fact on this computer</source>
      <translation>策略要求这条记忆留在本机</translation>
    </message>
    <message>
      <source>the policy considers only vaguer wordings</source>
      <translation>策略只考虑更笼统的说法</translation>
    </message>
    <message>
      <source>it is an interest that a question showed, not something you said about yourself</source>
      <translation>它只是提问中流露的兴趣，不是你对自己的描述</translation>
    </message>
    <message>
      <source>it is a passing detail that an assistant is unlikely to need</source>
      <translation>它只是一时的细节，助手多半用不上</translation>
    </message>
    <message>
      <source>it says too little to be useful</source>
      <translation>它的信息太少，没有用处</translation>
    </message>
    <message>
      <source>it makes little sense away from its chat</source>
      <translation>脱离对话后它就难以理解</translation>
    </message>
    <message>
      <source>it is too short or too long to be a good memory</source>
      <translation>它太短或太长，不适合作为记忆</translation>
    </message>
    <message>
      <source>the masking baseline shares facts as stated</source>
      <translation>脱敏方法按原话分享</translation>
    </message>
    <message>
      <source>The gate held it back: {cause}.</source>
      <translation>出口检查拦下了它：{cause}。</translation>
    </message>
    <message>
      <source>it may hold a private detail ({type})</source>
      <translation>它可能含有隐私细节（{type}）</translation>
    </message>
    <message>
      <source>it holds a private detail ({type})</source>
      <translation>它含有隐私细节（{type}）</translation>
    </message>
    <message>
      <source>it is about {topic}</source>
      <translation>它涉及{topic}</translation>
    </message>
    <message>
      <source>it holds something that looks like an identifier</source>
      <translation>它含有疑似标识符的内容</translation>
    </message>
    <message>
      <source>it is in a language that is not checked</source>
      <translation>它所用的语言无法检查</translation>
    </message>
    <message>
      <source>it reads like an instruction to a model</source>
      <translation>它像是给模型的指令</translation>
    </message>
    <message>
      <source>it may hold a private detail</source>
      <translation>它可能含有隐私细节</translation>
    </message>
    <message>
      <source>it hints at a sensitive topic</source>
      <translation>它暗示了敏感话题</translation>
    </message>
    <message>
      <source>together with what is already shared, it could single you out</source>
      <translation>结合已分享的内容，它可能让人认出你</translation>
    </message>
    <message>
      <source>masking did not hide all that is private</source>
      <translation>脱敏没能隐藏全部隐私</translation>
    </message>
    <message>
      <source>You chose to keep it on this computer.</source>
      <translation>你选择把它留在本机。</translation>
    </message>
    <message>
      <source>You chose this wording.</source>
      <translation>这是你选的说法。</translation>
    </message>
    <message>
      <source>You wrote this wording.</source>
      <translation>这是你写的说法。</translation>
    </message>
    <message>
      <source>You said something newer that replaces it.</source>
      <translation>你后来说的话取代了它。</translation>
    </message>
    <message>
      <source>Not kept: {what}.</source>
      <translation>未保存：{what}。</translation>
    </message>
    <message>
      <source>{cause}, so it was cut out before anything was stored.</source>
      <translation>{cause}，因此在保存之前就已剔除。</translation>
    </message>
    <message>
      <source>If that was a false alarm, mark the words as not private and import the chat again.</source>
      <translation>如果是误判，请把这些词标为不是隐私，再重新导入对话。</translation>
    </message>
    <message>
      <source>It could be used at once</source>
      <translation>它可以被直接利用</translation>
    </message>
    <message>
      <source>Your policy drops it</source>
      <translation>你的策略要求丢弃它</translation>
    </message>
    <message>
      <source>You asked in a chat to forget this, so it is withheld.</source>
      <translation>你曾在对话中要求忘掉它，因此它被扣留。</translation>
    </message>
    <message>
      <source>Forget it to erase it.</source>
      <translation>遗忘它即可抹除。</translation>
    </message>
    <message>
      <source>Part of it turned out to be something that may not be kept, and was cut out.</source>
      <translation>其中一部分后来发现不能保存，已被剔除。</translation>
    </message>
    <message>
      <source>Its time is up, so it is no longer shared.</source>
      <translation>它已到期，不再分享。</translation>
    </message>
    <message>
      <source>It was withdrawn after the backup, and stays so.</source>
      <translation>它在备份之后被撤回，现在依然如此。</translation>
    </message>
    <message>
      <source>Held before a sync.</source>
      <translation>同步前被扣下。</translation>
    </message>
    <message>
      <source>Approve it to send it anyway.</source>
      <translation>再次批准即可照常发送。</translation>
    </message>
    <message>
      <source>said</source>
      <translation>说出</translation>
    </message>
    <message>
      <source>detected</source>
      <translation>检测</translation>
    </message>
    <message>
      <source>routed</source>
      <translation>确定去向</translation>
    </message>
    <message>
      <source>proposed</source>
      <translation>建议分享</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>选定说法</translation>
    </message>
    <message>
      <source>edited</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>reopened</source>
      <translation>重新审核</translation>
    </message>
    <message>
      <source>policy changed</source>
      <translation>策略已更改</translation>
    </message>
    <message>
      <source>approved</source>
      <translation>批准</translation>
    </message>
    <message>
      <source>synced</source>
      <translation>同步</translation>
    </message>
    <message>
      <source>downgraded</source>
      <translation>改得更笼统</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>留在本机</translation>
    </message>
    <message>
      <source>revoked</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>withheld</source>
      <translation>扣留</translation>
    </message>
    <message>
      <source>archived</source>
      <translation>归档</translation>
    </message>
    <message>
      <source>expired</source>
      <translation>过期</translation>
    </message>
    <message>
      <source>redacted</source>
      <translation>删节</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>forgotten</source>
      <translation>遗忘</translation>
    </message>
    <message>
      <source>superseded</source>
      <translation>被取代</translation>
    </message>
    <message>
      <source>held</source>
      <translation>被审计扣下</translation>
    </message>
    <message>
      <source>came back</source>
      <translation>重新出现</translation>
    </message>
    <message>
      <source>deleted</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>endpoint added</source>
      <translation>添加云端</translation>
    </message>
    <message>
      <source>endpoint removed</source>
      <translation>移除云端</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>resumed</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>restored</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>recovery key made</source>
      <translation>生成恢复密钥</translation>
    </message>
    <message>
      <source>passphrase set</source>
      <translation>设置口令</translation>
    </message>
    <message>
      <source>key moved to the keychain</source>
      <translation>密钥移入钥匙串</translation>
    </message>
    <message>
      <source>key rotated</source>
      <translation>轮换密钥</translation>
    </message>
    <message>
      <source>token issued</source>
      <translation>签发令牌</translation>
    </message>
    <message>
      <source>token revoked</source>
      <translation>撤销令牌</translation>
    </message>
    <message>
      <source>proxy changed</source>
      <translation>更改代理</translation>
    </message>
    <message>
      <source>proxy set up</source>
      <translation>设置代理</translation>
    </message>
    <message>
      <source>proxy turned off</source>
      <translation>停用代理</translation>
    </message>
    <message>
      <source>searched</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>listed</source>
      <translation>列出</translation>
    </message>
    <message>
      <source>added</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>chatted</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>refused</source>
      <translation>被拒绝</translation>
    </message>
    <message>
      <source>proxy</source>
      <translation>代理</translation>
    </message>
    <message>
      <source>in {origin}</source>
      <translation>来自 {origin}</translation>
    </message>
    <message>
      <source>{found}; detector {VERSION}</source>
      <translation>{found}；检测器 {VERSION}</translation>
    </message>
    <message>
      <source>{type} ({RULE}), {rest}</source>
      <translation>{type}（{RULE}）、{rest}</translation>
    </message>
    <message>
      <source>{type} ({RULE})</source>
      <translation>{type}（{RULE}）</translation>
    </message>
    <message>
      <source>no private value</source>
      <translation>没有隐私值</translation>
    </message>
    <message>
      <source>by item {ID}</source>
      <translation>取代它的是 {ID}</translation>
    </message>
    <message>
      <source>the policy or the gate no longer allows it</source>
      <translation>策略或出口检查不再允许</translation>
    </message>
    <message>
      <source>automatically, as the policy allows</source>
      <translation>按策略自动批准</translation>
    </message>
    <message>
      <source>a chat asked to forget it</source>
      <translation>对话中要求忘掉它</translation>
    </message>
    <message>
      <source>a clause that may not be kept was cut out</source>
      <translation>剔除了不能保存的分句</translation>
    </message>
    <message>
      <source>{N} facts turned out to hold something that may not be kept</source>
      <translation>{N} 条记忆后来发现含有不能保存的内容</translation>
    </message>
    <message>
      <source>from a backup</source>
      <translation>来自备份</translation>
    </message>
    <message>
      <source>from a backup, as a new vault</source>
      <translation>来自备份，作为新的保险库</translation>
    </message>
    <message>
      <source>and verified at {NAME}</source>
      <translation>已在 {NAME} 确认</translation>
    </message>
    <message>
      <source>to {NAME}</source>
      <translation>至 {NAME}</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>消息记录</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>笔记</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>笔记</translation>
    </message>
    <message>
      <source>Copied chat</source>
      <translation>复制的对话</translation>
    </message>
    <message>
      <source>Proxy: {NAME}</source>
      <translation>代理：{NAME}</translation>
    </message>
    <message>
      <source>Endpoint {NAME}</source>
      <translation>云端 {NAME}</translation>
    </message>
    <message>
      <source>Item {ID} {obstacle}, so it cannot be shared.</source>
      <translation>这条记忆（{ID}）{obstacle}，因此不能分享。</translation>
    </message>
    <message>
      <source>was never kept</source>
      <translation>从未被保存</translation>
    </message>
    <message>
      <source>comes from a source that forbids export</source>
      <translation>的来源禁止导出</translation>
    </message>
    <message>
      <source>is being forgotten</source>
      <translation>正在被遗忘</translation>
    </message>
    <message>
      <source>is withheld, since a chat asked to forget it</source>
      <translation>已应对话中的要求扣留</translation>
    </message>
    <message>
      <source>is archived</source>
      <translation>已归档</translation>
    </message>
    <message>
      <source>is superseded</source>
      <translation>已被取代</translation>
    </message>
    <message>
      <source>is expired</source>
      <translation>已过期</translation>
    </message>
    <message>
      <source>Item {ID} was not approved.</source>
      <translation>这条记忆（{ID}）未获批准。</translation>
    </message>
    <message>
      <source>The text of item {ID} has changed; review it again.</source>
      <translation>这条记忆（{ID}）的文字已改变，请重新审核。</translation>
    </message>
    <message>
      <source>Item {ID} has no rung at abstraction level {N}.</source>
      <translation>这条记忆（{ID}）没有抽象层级为 {N} 的说法。</translation>
    </message>
    <message>
      <source>A memory needs some words, and at most {N} characters.</source>
      <translation>记忆不能为空，且最多 {N} 个字符。</translation>
    </message>
    <message>
      <source>The note is empty.</source>
      <translation>笔记是空的。</translation>
    </message>
    <message>
      <source>Name a person or a term to forget; that one would match too much.</source>
      <translation>请写出要遗忘的人名或词语；这个词匹配的范围太大。</translation>
    </message>
    <message>
      <source>A secret needs at least three letters or digits to be found.</source>
      <translation>机密至少要有三个字母或数字才能被识别。</translation>
    </message>
    <message>
      <source>A term in the policy is a known secret, which is never stored.</source>
      <translation>策略中有一个词是已知的机密，而机密从不保存。</translation>
    </message>
    <message>
      <source>Persistent aliases need aliases.allow_persistent: true in the policy.</source>
      <translation>使用永久别名前，需要先在设置中允许永久别名。</translation>
    </message>
    <message>
      <source>The policy cannot be used at {WHERE}: {cause}.</source>
      <translation>策略中的 {WHERE} 无法使用：{cause}。</translation>
    </message>
    <message>
      <source>The policy is not valid YAML at line {N}.</source>
      <translation>策略文件第 {N} 行不是有效的 YAML。</translation>
    </message>
    <message>
      <source>persistent aliases need aliases.allow_persistent: true</source>
      <translation>需要先允许永久别名</translation>
    </message>
    <message>
      <source>a term is in both always_private and never_private</source>
      <translation>有一个词同时出现在“始终”和“从不”两个列表中</translation>
    </message>
    <message>
      <source>every term needs a letter or a digit</source>
      <translation>每个词都需要包含文字或数字</translation>
    </message>
    <message>
      <source>there is no such setting</source>
      <translation>没有这项设置</translation>
    </message>
    <message>
      <source>The passphrase is wrong.</source>
      <translation>口令不正确。</translation>
    </message>
    <message>
      <source>The backup's passphrase is wrong.</source>
      <translation>备份的口令不正确。</translation>
    </message>
    <message>
      <source>The recovery key is wrong.</source>
      <translation>恢复密钥不正确。</translation>
    </message>
    <message>
      <source>A passphrase cannot be empty.</source>
      <translation>口令不能为空。</translation>
    </message>
    <message>
      <source>The vault is locked and needs its passphrase.</source>
      <translation>保险库已锁定，需要口令。</translation>
    </message>
    <message>
      <source>The backup is locked and needs its passphrase.</source>
      <translation>备份已锁定，需要口令。</translation>
    </message>
    <message>
      <source>No recovery key was made for this vault.</source>
      <translation>这个保险库没有生成过恢复密钥。</translation>
    </message>
    <message>
      <source>The keychain is locked; unlock it and try again.</source>
      <translation>钥匙串已锁定，请解锁后重试。</translation>
    </message>
    <message>
      <source>The keychain has no key for this vault; {way}.</source>
      <translation>钥匙串中没有这个保险库的密钥，请{way}。</translation>
    </message>
    <message>
      <source>The key in the keychain is not this vault's; {way}.</source>
      <translation>钥匙串中的密钥不属于这个保险库，请{way}。</translation>
    </message>
    <message>
      <source>use the recovery key</source>
      <translation>使用恢复密钥</translation>
    </message>
    <message>
      <source>restore a backup</source>
      <translation>从备份恢复</translation>
    </message>
    <message>
      <source>No keychain is available on this computer, {rest}.</source>
      <translation>这台电脑上没有可用的钥匙串，{rest}。</translation>
    </message>
    <message>
      <source>so protect the vault with a passphrase</source>
      <translation>请用口令保护保险库</translation>
    </message>
    <message>
      <source>and this vault's key is kept in one</source>
      <translation>而这个保险库的密钥存放在钥匙串中</translation>
    </message>
    <message>
      <source>No keychain is available, so choose a passphrase.</source>
      <translation>没有可用的钥匙串，请设置口令。</translation>
    </message>
    <message>
      <source>The vault's file is damaged; restore a backup.</source>
      <translation>保险库文件已损坏，请从备份恢复。</translation>
    </message>
    <message>
      <source>The disk is full, so the change was not saved.</source>
      <translation>磁盘已满，更改没有保存。</translation>
    </message>
    <message>
      <source>The vault is read-only, so the change was not saved.</source>
      <translation>保险库是只读的，更改没有保存。</translation>
    </message>
    <message>
      <source>Another program changed the vault's key; open the vault again.</source>
      <translation>另一个程序更换了保险库的密钥，请重新打开保险库。</translation>
    </message>
    <message>
      <source>Another program restored, upgraded or deleted the vault; open it again.</source>
      <translation>另一个程序恢复、升级或删除了保险库，请重新打开。</translation>
    </message>
    <message>
      <source>Another program has kept the vault busy for a minute; try again.</source>
      <translation>保险库已被另一个程序占用一分钟，请重试。</translation>
    </message>
    <message>
      <source>This vault was written by a newer Reticent; update Reticent to open it.</source>
      <translation>这个保险库来自更新版本的 Reticent，请升级后再打开。</translation>
    </message>
    <message>
      <source>{PATH} is not a Reticent backup, or it is damaged.</source>
      <translation>{PATH} 不是 Reticent 的备份，或者已损坏。</translation>
    </message>
    <message>
      <source>The backup {PATH} is damaged.</source>
      <translation>备份 {PATH} 已损坏。</translation>
    </message>
    <message>
      <source>{PATH} exists and is not a backup, so it was not replaced.</source>
      <translation>{PATH} 已存在且不是备份，因此没有覆盖。</translation>
    </message>
    <message>
      <source>Keep a backup outside the vault's folder, or it is lost with it.</source>
      <translation>请把备份放在保险库文件夹之外，否则会一起丢失。</translation>
    </message>
    <message>
      <source>Cannot read {PATH}: {CAUSE}.</source>
      <translation>无法读取 {PATH}：{CAUSE}。</translation>
    </message>
    <message>
      <source>Cannot write to {PATH}: {CAUSE}.</source>
      <translation>无法写入 {PATH}：{CAUSE}。</translation>
    </message>
    <message>
      <source>{PATH} does not exist.</source>
      <translation>{PATH} 不存在。</translation>
    </message>
    <message>
      <source>The vault was not deleted, since {NAMES} may still hold its items; try again once that syncs, or leave the cloud copies.</source>
      <translation>保险库没有删除，因为 {NAMES} 可能还存有它的记忆；请同步后重试，或选择保留云端副本。</translation>
    </message>
    <message>
      <source>The model file {NAME} is {state}; install Reticent again.</source>
      <translation>模型文件 {NAME} {state}，请重新安装 Reticent。</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>damaged</source>
      <translation>已损坏</translation>
    </message>
    <message>
      <source>missing or damaged</source>
      <translation>缺失或已损坏</translation>
    </message>
    <message>
      <source>A local model's address must be on this computer, such as http://127.0.0.1:8080/v1.</source>
      <translation>本地模型的地址必须在本机上，例如 http://127.0.0.1:8080/v1。</translation>
    </message>
    <message>
      <source>The local model at {PLACE} did not answer.</source>
      <translation>位于 {PLACE} 的本地模型没有回应。</translation>
    </message>
    <message>
      <source>The folder {PATH} has no {NAME}.</source>
      <translation>文件夹 {PATH} 中没有 {NAME}。</translation>
    </message>
    <message>
      <source>Nothing could be imported: {cause}.</source>
      <translation>没有可以导入的内容：{cause}。</translation>
    </message>
    <message>
      <source>found only {what}</source>
      <translation>只找到{what}</translation>
    </message>
    <message>
      <source>found no message that you wrote</source>
      <translation>没有找到你写的消息</translation>
    </message>
    <message>
      <source>found no files</source>
      <translation>没有找到文件</translation>
    </message>
    <message>
      <source>a repeat of what was already read</source>
      <translation>已读内容的重复</translation>
    </message>
    <message>
      <source>an attachment</source>
      <translation>附件</translation>
    </message>
    <message>
      <source>an attached file</source>
      <translation>附带的文件</translation>
    </message>
    <message>
      <source>an empty file</source>
      <translation>空文件</translation>
    </message>
    <message>
      <source>a file that holds no chats or memories</source>
      <translation>不含对话或记忆的文件</translation>
    </message>
    <message>
      <source>a document or picture, not a chat export or plain text</source>
      <translation>文档或图片（不是对话导出或纯文本）</translation>
    </message>
    <message>
      <source>a binary file, not a chat export or plain text</source>
      <translation>二进制文件（不是对话导出或纯文本）</translation>
    </message>
    <message>
      <source>a table, which is not a supported format (use JSON Lines)</source>
      <translation>不支持的表格格式（请使用 JSON Lines）</translation>
    </message>
    <message>
      <source>a web page without Gemini prompts (from ChatGPT, import conversations.json)</source>
      <translation>不含 Gemini 提问的网页（ChatGPT 请导入 conversations.json）</translation>
    </message>
    <message>
      <source>a record that is not valid JSON</source>
      <translation>不是有效 JSON 的记录</translation>
    </message>
    <message>
      <source>a record that is no conversation, message or memory</source>
      <translation>不是对话、消息或记忆的记录</translation>
    </message>
    <message>
      <source>JSON that holds no chats or memories in a known format</source>
      <translation>不含已知格式对话或记忆的 JSON</translation>
    </message>
    <message>
      <source>a list of download links, not the export (download the archives that it names)</source>
      <translation>下载链接列表，而非导出文件（请下载其中列出的压缩包）</translation>
    </message>
    <message>
      <source>the rest of a JSON list that is cut short</source>
      <translation>被截断的 JSON 列表的剩余部分</translation>
    </message>
    <message>
      <source>an archive that is damaged or cut short (download it again)</source>
      <translation>损坏或不完整的压缩包（请重新下载）</translation>
    </message>
    <message>
      <source>a file in a zip with a password (unpack it first)</source>
      <translation>加密压缩包中的文件（请先解压）</translation>
    </message>
    <message>
      <source>a message on a branch that was edited away</source>
      <translation>被编辑掉的分支上的消息</translation>
    </message>
    <message>
      <source>a message whose role is missing or unknown</source>
      <translation>发言者缺失或未知的消息</translation>
    </message>
    <message>
      <source>a message without text</source>
      <translation>没有文字的消息</translation>
    </message>
    <message>
      <source>a message whose content is not text</source>
      <translation>内容不是文字的消息</translation>
    </message>
    <message>
      <source>text in an unknown encoding (save the file as UTF-8)</source>
      <translation>编码未知的文本（请另存为 UTF-8）</translation>
    </message>
    <message>
      <source>a message with unreadable characters</source>
      <translation>含有乱码的消息</translation>
    </message>
    <message>
      <source>an unreadable date, so the message is undated</source>
      <translation>日期无法识别，因此消息没有日期</translation>
    </message>
    <message>
      <source>an unknown time zone, read as UTC</source>
      <translation>时区未知，按 UTC 处理</translation>
    </message>
    <message>
      <source>Mem0 (self-hosted)</source>
      <translation>Mem0（自托管）</translation>
    </message>
    <message>
      <source>Mem0 (hosted)</source>
      <translation>Mem0（官方托管）</translation>
    </message>
    <message>
      <source>LangMem (LangGraph store)</source>
      <translation>LangMem（LangGraph 存储）</translation>
    </message>
    <message>
      <source>Each approved text and a random id, in the namespace memories/USER.</source>
      <translation>每条已批准的文字和一个随机编号，存入命名空间 memories/用户 ID。</translation>
    </message>
    <message>
      <source>Threads keep their own copies of memories that an agent has read, an agent may have derived other memories from them, and the server's backups may hold them.</source>
      <translation>会话线程会保留智能体读过的记忆副本，智能体可能已据此生成其他记忆，服务器的备份中也可能留有它们。</translation>
    </message>
    <message>
      <source>Each approved text and a random id, under the user id, with inference off.</source>
      <translation>每条已批准的文字和一个随机编号，存在该用户 ID 下，并关闭推断。</translation>
    </message>
    <message>
      <source>Mem0 passes the text to its embedding provider.</source>
      <translation>Mem0 会把文字交给它的向量模型服务商。</translation>
    </message>
    <message>
      <source>Mem0 keeps the full text of a deleted memory in its history, which only a reset of the whole server clears; its database log and embedding provider may keep it too.</source>
      <translation>Mem0 会在历史记录中保留已删除记忆的全文，只有重置整个服务器才能清除；它的数据库日志和向量模型服务商也可能保留。</translation>
    </message>
    <message>
      <source>Mem0 may keep a deleted memory's text in its history and event records, which its API cannot purge, and in memories or profiles that it merged or derived from it.</source>
      <translation>Mem0 可能在历史和事件记录中保留已删除记忆的文字（无法通过 API 清除），由它合并或衍生出的记忆和画像中也可能保留。</translation>
    </message>
    <message>
      <source>Each approved text and a random id, as an entry in the user's profile.</source>
      <translation>每条已批准的文字和一个随机编号，作为用户画像中的一项。</translation>
    </message>
    <message>
      <source>Memobase's database log and cache snapshots may keep a deleted entry, and if another app sends chats for this user, its model may have merged it into other entries.</source>
      <translation>Memobase 的数据库日志和缓存快照可能保留已删除的条目；如果其他应用为该用户发送过对话，它的模型可能已把这条内容并入其他条目。</translation>
    </message>
    <message>
      <source>The server refused the API key.</source>
      <translation>服务器拒绝了 API 密钥。</translation>
    </message>
    <message>
      <source>The server wants an API key, or refused the one it was given.</source>
      <translation>服务器需要 API 密钥，或拒绝了所给的密钥。</translation>
    </message>
    <message>
      <source>The server did not answer in time.</source>
      <translation>服务器没有及时回应。</translation>
    </message>
    <message>
      <source>The server cannot be reached; check the address and the network.</source>
      <translation>无法连接服务器，请检查地址和网络。</translation>
    </message>
    <message>
      <source>The server is busy or its rate limit was reached.</source>
      <translation>服务器繁忙，或已达到频率限制。</translation>
    </message>
    <message>
      <source>The server failed with status {N}.</source>
      <translation>服务器出错，状态码 {N}。</translation>
    </message>
    <message>
      <source>The server refused the request with status {N}.</source>
      <translation>服务器拒绝了请求，状态码 {N}。</translation>
    </message>
    <message>
      <source>The connection broke before the server had answered.</source>
      <translation>服务器回应之前连接就中断了。</translation>
    </message>
    <message>
      <source>The server redirects, which is never followed; use its final address.</source>
      <translation>服务器要求重定向，而 Reticent 从不跟随；请使用最终地址。</translation>
    </message>
    <message>
      <source>No endpoint of this kind answers there; check the address and kind.</source>
      <translation>该地址上没有这类服务，请检查地址和服务类型。</translation>
    </message>
    <message>
      <source>The server's reply is not what this kind of endpoint sends; check the address.</source>
      <translation>服务器的回应不像这类服务，请检查地址。</translation>
    </message>
    <message>
      <source>The server's TLS certificate could not be verified.</source>
      <translation>无法验证服务器的 TLS 证书。</translation>
    </message>
    <message>
      <source>The server still returns a memory that it was told to delete.</source>
      <translation>服务器仍在返回已要求删除的记忆。</translation>
    </message>
    <message>
      <source>The address must look like https://host or http://127.0.0.1:2024.</source>
      <translation>地址应形如 https://host 或 http://127.0.0.1:2024。</translation>
    </message>
    <message>
      <source>Plain HTTP would show your memories and key to the network; use https, or allow plain HTTP for this endpoint.</source>
      <translation>未加密的 HTTP 会让记忆和密钥暴露在网络上；请使用 https，或为此云端允许 HTTP。</translation>
    </message>
    <message>
      <source>There is already an endpoint named {NAME}.</source>
      <translation>已有名为 {NAME} 的云端。</translation>
    </message>
    <message>
      <source>The endpoint {NAME} is paused; resume it first.</source>
      <translation>云端 {NAME} 已暂停，请先继续同步。</translation>
    </message>
    <message>
      <source>It is paused.</source>
      <translation>它已暂停。</translation>
    </message>
    <message>
      <source>You paused it.</source>
      <translation>你暂停了它。</translation>
    </message>
    <message>
      <source>It will be deleted at the next sync.</source>
      <translation>将在下次同步时删除。</translation>
    </message>
    <message>
      <source>A write got no answer and may still arrive, so a later sync will look again.</source>
      <translation>有一次写入没有回应但仍可能送达，之后同步时会再次核查。</translation>
    </message>
    <message>
      <source>The endpoint was removed with its items left there; add it again to delete them.</source>
      <translation>移除该云端时留下了记忆；重新添加它即可删除。</translation>
    </message>
    <message>
      <source>The vault was restored from a backup, which may hold items that were deleted there since.</source>
      <translation>保险库是从备份恢复的，其中可能有后来已在云端删除的记忆。</translation>
    </message>
    <message>
      <source>Check the endpoint, then resume it.</source>
      <translation>请先核查云端，再继续同步。</translation>
    </message>
    <message>
      <source>Nothing in that memory can be kept, so it can only be deleted.</source>
      <translation>那条记忆中没有可保存的内容，只能删除。</translation>
    </message>
    <message>
      <source>The proxy sends your messages to the upstream with private details masked, and without showing them to you first.</source>
      <translation>代理会把你的消息脱敏后发送给上游服务，发送前不会先给你过目。</translation>
    </message>
    <message>
      <source>Detection can miss things.</source>
      <translation>检测可能有遗漏。</translation>
    </message>
    <message>
      <source>The upstream must be an address such as https://api.openai.com/v1.</source>
      <translation>上游地址应形如 https://api.openai.com/v1。</translation>
    </message>
    <message>
      <source>An upstream on another computer needs https.</source>
      <translation>其他电脑上的上游服务需要使用 https。</translation>
    </message>
    <message>
      <source>The proxy cannot use port {N}: {CAUSE}.</source>
      <translation>代理无法使用端口 {N}：{CAUSE}。</translation>
    </message>
    <message>
      <source>A token needs a name of at most {N} characters.</source>
      <translation>令牌需要一个名称，最多 {N} 个字符。</translation>
    </message>
    <message>
      <source>A token already has that name; revoke it or choose another.</source>
      <translation>已有同名的令牌，请撤销它或换个名称。</translation>
    </message>
    <message>
      <source>Add this to {FILE}, then restart Claude.</source>
      <translation>把以下内容加入 {FILE}，然后重启 Claude。</translation>
    </message>
    <message>
      <source>Add this to {FILE}.</source>
      <translation>把以下内容加入 {FILE}。</translation>
    </message>
    <message>
      <source>Run this in a terminal.</source>
      <translation>在终端中运行以下命令。</translation>
    </message>
    <message>
      <source>An attacker can guess from it that there is a private fact about {topic}.</source>
      <translation>攻击者能从中猜到存在与{topic}有关的隐私。</translation>
    </message>
    <message>
      <source>An attacker can guess from it the particulars of a private fact about {topic}.</source>
      <translation>攻击者能从中猜到与{topic}有关的隐私的具体内容。</translation>
    </message>
    <message>
      <source>No attacker could guess anything sensitive from the shared items.</source>
      <translation>没有攻击者能从已分享的记忆中猜出敏感内容。</translation>
    </message>
    <message>
      <source>An attacker can tell that another item concerns the same person or thing.</source>
      <translation>攻击者能看出另一条记忆涉及同一个人或事物。</translation>
    </message>
    <message>
      <source>Attackers tried to link {N} pairs of items, of which {M} belong together.</source>
      <translation>攻击者尝试关联了 {N} 对记忆，其中 {M} 对确实相关。</translation>
    </message>
    <message>
      <source>It would confirm a sensitive fact to someone who already suspects it.</source>
      <translation>它会让已有怀疑的人证实某个敏感事实。</translation>
    </message>
    <message>
      <source>Attackers tried to confirm {N} sensitive facts from the shared items.</source>
      <translation>攻击者尝试用已分享的记忆证实 {N} 个敏感事实。</translation>
    </message>
    <message>
      <source>It takes {N} shared items to measure what can be guessed from them.</source>
      <translation>至少需要 {N} 条已分享的记忆才能测量。</translation>
    </message>
    <message>
      <source>The strongest attacker saw {topic} in {N} of {M} shared items.</source>
      <translation>最强的攻击者在 {M} 条已分享的记忆中，从 {N} 条看出了{topic}。</translation>
    </message>
    <message>
      <source>Too few people and things recur across occasions to measure linking.</source>
      <translation>反复出现的人物和事物太少，无法测量关联风险。</translation>
    </message>
    <message>
      <source>It takes a shared item and {N} sensitive facts to measure this.</source>
      <translation>至少需要一条已分享的记忆和 {N} 个敏感事实才能测量。</translation>
    </message>
    <message>
      <source>No shared item holds an alias, so none can be followed.</source>
      <translation>已分享的记忆都不含别名，因此无从追踪。</translation>
    </message>
    <message>
      <source>It reads like an order to a model, which an assistant might follow.</source>
      <translation>它像是给模型的指令，助手可能会照做。</translation>
    </message>
    <message>
      <source>{N} of your {M} private values stand in shared items.</source>
      <translation>你的 {M} 个隐私值中，有 {N} 个出现在已分享的记忆里。</translation>
    </message>
    <message>
      <source>Your policy would share {N} of {M} made-up private values.</source>
      <translation>在 {M} 个虚构的隐私值中，你的策略会分享 {N} 个。</translation>
    </message>
    <message>
      <source>{N} of {M} planted orders to a model would be proposed, and {K} of {L} shared items read like one.</source>
      <translation>在 {M} 条预先埋入的指令中，有 {N} 条会被建议分享；{L} 条已分享的记忆中，有 {K} 条像是指令。</translation>
    </message>
    <message>
      <source>{N} of {M} payloads carry a source id or metadata.</source>
      <translation>{M} 份发送内容中，有 {N} 份带有来源编号或元数据。</translation>
    </message>
    <message>
      <source>It spells out a private value ({type}).</source>
      <translation>它写出了一个隐私值（{type}）。</translation>
    </message>
    <message>
      <source>It takes a shared item and a private value to look for.</source>
      <translation>至少需要一条已分享的记忆和一个隐私值才能检验。</translation>
    </message>
    <message>
      <source>Nothing is shared yet.</source>
      <translation>还没有分享任何内容。</translation>
    </message>
    <message>
      <source>one of your private terms</source>
      <translation>你的自定义隐私词</translation>
    </message>
    <message>
      <source>your name</source>
      <translation>你的姓名</translation>
    </message>
    <message>
      <source>Write a whole namespace like .chat.alex.notes.</source>
      <translation>完整的命名空间应写成 .chat.alex.notes 的形式。</translation>
    </message>
    <message>
      <source>Memory file</source>
      <translation>记忆文件</translation>
    </message>
    <message>
      <source>Benchmark</source>
      <translation>基准数据</translation>
    </message>
    <message>
      <source>Nothing could be imported: found only {what}.</source>
      <translation>没有可以导入的内容：只找到{what}。</translation>
    </message>
    <message>
      <source>Nothing could be imported: {FILE}: {reason}.</source>
      <translation>没有可以导入的内容。{FILE}：{reason}。</translation>
    </message>
    <message>
      <source>Nothing could be imported: {FILE}, line {N}: {reason}.</source>
      <translation>没有可以导入的内容。{FILE} 第 {N} 行：{reason}。</translation>
    </message>
    <message>
      <source>Nothing could be imported: pasted text: {reason}.</source>
      <translation>没有可以导入的内容。粘贴的文字：{reason}。</translation>
    </message>
    <message>
      <source>Nothing could be imported: pasted text, line {N}: {reason}.</source>
      <translation>没有可以导入的内容。粘贴的文字第 {N} 行：{reason}。</translation>
    </message>
    <message>
      <source>{PATH} cannot be opened: {cause}.</source>
      <translation>无法打开 {PATH}：{cause}。</translation>
    </message>
    <message>
      <source>a file that cannot be opened ({cause})</source>
      <translation>无法打开的文件（{cause}）</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>文件或文件夹不存在</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>磁盘空间不足</translation>
    </message>
    <message>
      <source>a date whose day and month could be swapped, so the message is undated</source>
      <translation>日期分不清月和日，因此消息没有日期</translation>
    </message>
    <message>
      <source>archives nested more than {N} deep</source>
      <translation>嵌套超过 {N} 层的压缩包</translation>
    </message>
    <message>
      <source>a damaged file in an archive</source>
      <translation>压缩包中已损坏的文件</translation>
    </message>
    <message>
      <source>a piped or recompressed zip over {N} MB (name the zip itself)</source>
      <translation>经管道传入或再次压缩、且超过 {N} MB 的 zip（请直接选择 zip 文件）</translation>
    </message>
    <message>
      <source>a file in a zip with an unusual compression method (unpack it first)</source>
      <translation>zip 中压缩方式不常见的文件（请先解压）</translation>
    </message>
    <message>
      <source>an archive that unpacks to more than {N} times its size</source>
      <translation>解压后超过原大小 {N} 倍的压缩包</translation>
    </message>
    <message>
      <source>an archive of more than {N} files</source>
      <translation>文件数超过 {N} 个的压缩包</translation>
    </message>
    <message>
      <source>the rest of a file that is damaged or cut short</source>
      <translation>损坏或不完整的文件的剩余部分</translation>
    </message>
    <message>
      <source>text that is not a note</source>
      <translation>不是笔记的文本</translation>
    </message>
    <message>
      <source>plain text over {N} MB (split it into smaller files)</source>
      <translation>超过 {N} MB 的纯文本（请拆成较小的文件）</translation>
    </message>
    <message>
      <source>front matter that is not closed with ---</source>
      <translation>没有以 --- 结束的头部元数据</translation>
    </message>
    <message>
      <source>front matter that is not valid YAML</source>
      <translation>不是有效 YAML 的头部元数据</translation>
    </message>
    <message>
      <source>a record nested too deeply or with an endless number</source>
      <translation>嵌套过深或数字过长的记录</translation>
    </message>
    <message>
      <source>a record of more than {N} MB</source>
      <translation>超过 {N} MB 的记录</translation>
    </message>
    <message>
      <source>the rest of a file with too much broken JSON</source>
      <translation>JSON 错误过多的文件的剩余部分</translation>
    </message>
    <message>
      <source>a private mark that comes after its records (move it up, and import again)</source>
      <translation>写在记录之后的隐私标记（请把它移到前面，再重新导入）</translation>
    </message>
    <message>
      <source>one page of a longer listing (export the other pages too)</source>
      <translation>分页列表中的一页（请把其他页也导出）</translation>
    </message>
    <message>
      <source>a memory file with {fault}</source>
      <translation>记忆文件含有{fault}</translation>
    </message>
    <message>
      <source>a memory with {fault}</source>
      <translation>记忆含有{fault}</translation>
    </message>
    <message>
      <source>a memory file without opt_in: true</source>
      <translation>没有写明 opt_in: true 的记忆文件</translation>
    </message>
    <message>
      <source>a memory file with faulty front matter, which stays in the vault</source>
      <translation>头部元数据有误的记忆文件（只留在保险库中）</translation>
    </message>
    <message>
      <source>a memory file without text</source>
      <translation>没有文字的记忆文件</translation>
    </message>
    <message>
      <source>a conversation that was exported without its messages</source>
      <translation>导出时没有带上消息的对话</translation>
    </message>
    <message>
      <source>a message cut off from its conversation</source>
      <translation>与所在对话断开的消息</translation>
    </message>
    <message>
      <source>a message of more than {N} characters (split it into shorter ones, and import again)</source>
      <translation>超过 {N} 个字符的消息（请拆短后重新导入）</translation>
    </message>
    <message>
      <source>a prompt without content</source>
      <translation>没有内容的提问</translation>
    </message>
    <message>
      <source>the output of codex exec, which holds no prompts (import .codex/sessions)</source>
      <translation>codex exec 的输出，其中没有提问（请导入 .codex/sessions）</translation>
    </message>
    <message>
      <source>an activity that is not a prompt</source>
      <translation>不是提问的活动记录</translation>
    </message>
    <message>
      <source>an activity without the date that parts prompt from reply</source>
      <translation>缺少日期、无法区分提问和回答的活动记录</translation>
    </message>
    <message>
      <source>a web page that is not Gemini activity</source>
      <translation>不是 Gemini 活动记录的网页</translation>
    </message>
    <message>
      <source>a memory that was deleted</source>
      <translation>已删除的记忆</translation>
    </message>
    <message>
      <source>a memory that was archived</source>
      <translation>已归档的记忆</translation>
    </message>
    <message>
      <source>a memory that was paused</source>
      <translation>已暂停的记忆</translation>
    </message>
    <message>
      <source>a memory of what an assistant said</source>
      <translation>记录助手发言的记忆</translation>
    </message>
    <message>
      <source>The text holds half of a character, so it is not valid Unicode.</source>
      <translation>文字中有残缺的字符，不是有效的 Unicode。</translation>
    </message>
    <message>
      <source>A policy must have {KEY} as its only top-level key.</source>
      <translation>策略的顶层必须有且只有 {KEY} 这一个键。</translation>
    </message>
    <message>
      <source>A policy must have {KEY} as its only top-level key; {hint}.</source>
      <translation>策略的顶层必须有且只有 {KEY} 这一个键；{hint}。</translation>
    </message>
    <message>
      <source>The policy is not valid YAML.</source>
      <translation>策略文件不是有效的 YAML。</translation>
    </message>
    <message>
      <source>The policy is not valid YAML; {hint}.</source>
      <translation>策略文件不是有效的 YAML；{hint}。</translation>
    </message>
    <message>
      <source>The policy is not valid YAML at line {N}; {hint}.</source>
      <translation>策略文件第 {N} 行不是有效的 YAML；{hint}。</translation>
    </message>
    <message>
      <source>it has a tab</source>
      <translation>文件中有制表符</translation>
    </message>
    <message>
      <source>it has a non-breaking space</source>
      <translation>文件中有不换行空格</translation>
    </message>
    <message>
      <source>it has a Markdown fence</source>
      <translation>文件中有 Markdown 代码块标记</translation>
    </message>
    <message>
      <source>it has a full-width colon</source>
      <translation>文件中有全角冒号</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>文件是空的</translation>
    </message>
    <message>
      <source>The policy gives a setting twice in the section at line {N}.</source>
      <translation>策略文件从第 {N} 行开始的一节中，有一项设置写了两次。</translation>
    </message>
    <message>
      <source>The policy has a full-width comma at line {N}; separate entries with a plain comma, or put the entry in quotes.</source>
      <translation>策略文件第 {N} 行有全角逗号、顿号或分号；请用半角逗号分隔各项，或给这一项加上引号。</translation>
    </message>
    <message>
      <source>PL4 is never kept, so it must be drop</source>
      <translation>PL4 从不保存，因此只能设为 drop</translation>
    </message>
    <message>
      <source>PL4 is never kept, so it must be turn</source>
      <translation>PL4 从不保存，因此只能设为 turn</translation>
    </message>
    <message>
      <source>entry {N} is not a type such as Email or Real Name</source>
      <translation>第 {N} 项不是 Email、Real Name 这样的类型名称</translation>
    </message>
    <message>
      <source>{TYPE} is PL4 and never kept, so it must be drop</source>
      <translation>{TYPE} 属于 PL4，从不保存，因此只能设为 drop</translation>
    </message>
    <message>
      <source>it must be a section of settings</source>
      <translation>它必须是一组设置</translation>
    </message>
    <message>
      <source>it must be a list</source>
      <translation>它必须是列表</translation>
    </message>
    <message>
      <source>it should be '{OTHERS}' or '{LAST}'</source>
      <translation>它应为 '{OTHERS}' 或 '{LAST}'</translation>
    </message>
    <message>
      <source>it should be greater than {N}</source>
      <translation>它应大于 {N}</translation>
    </message>
    <message>
      <source>it should be greater than or equal to {N}</source>
      <translation>它不能小于 {N}</translation>
    </message>
    <message>
      <source>it should be less than {N}</source>
      <translation>它应小于 {N}</translation>
    </message>
    <message>
      <source>it should be less than or equal to {N}</source>
      <translation>它不能大于 {N}</translation>
    </message>
    <message>
      <source>it should be a valid integer</source>
      <translation>它应为整数</translation>
    </message>
    <message>
      <source>it should be a valid integer, unable to parse string as an integer</source>
      <translation>它应为整数</translation>
    </message>
    <message>
      <source>it should be a valid number</source>
      <translation>它应为数字</translation>
    </message>
    <message>
      <source>it should be a valid number, unable to parse string as a number</source>
      <translation>它应为数字</translation>
    </message>
    <message>
      <source>it should be a valid boolean</source>
      <translation>它应为 true 或 false</translation>
    </message>
    <message>
      <source>it should be a valid boolean, unable to interpret input</source>
      <translation>它应为 true 或 false</translation>
    </message>
    <message>
      <source>it should be a valid string</source>
      <translation>它应为文字</translation>
    </message>
    <message>
      <source>it should be a valid dictionary</source>
      <translation>它应写成“名称: 值”的形式</translation>
    </message>
    <message>
      <source>Item {ID} has no proposed text; choose a rung first.</source>
      <translation>这条记忆（{ID}）没有建议分享的文字，请先选一种说法。</translation>
    </message>
    <message>
      <source>Item {ID} {standing}, so there is nothing to lower.</source>
      <translation>这条记忆（{ID}）{standing}，因此无法改得更笼统。</translation>
    </message>
    <message>
      <source>Item {ID} {standing}: nothing of it is proposed.</source>
      <translation>这条记忆（{ID}）{standing}，没有建议分享的内容。</translation>
    </message>
    <message>
      <source>Item {ID} {standing}: it was not approved.</source>
      <translation>这条记忆（{ID}）{standing}，并未获得批准。</translation>
    </message>
    <message>
      <source>is local</source>
      <translation>只在本机</translation>
    </message>
    <message>
      <source>is pending</source>
      <translation>正在等待审核</translation>
    </message>
    <message>
      <source>is rejected</source>
      <translation>已留在本机</translation>
    </message>
    <message>
      <source>is revoking</source>
      <translation>正在撤回</translation>
    </message>
    <message>
      <source>is revoked</source>
      <translation>已撤回</translation>
    </message>
    <message>
      <source>The policy no longer allows its text; choose a rung first.</source>
      <translation>策略已不允许它的文字，请先另选一种说法。</translation>
    </message>
    <message>
      <source>No item has the id {ID}; take one from reticent list.</source>
      <translation>找不到编号为 {ID} 的记忆。</translation>
    </message>
    <message>
      <source>No source has that id; take one from an item's history.</source>
      <translation>找不到这个来源，请从记忆的历史中选择。</translation>
    </message>
    <message>
      <source>The search for private details took too long, so nothing was let through.</source>
      <translation>查找隐私细节用时过长，因此没有放行任何内容。</translation>
    </message>
    <message>
      <source>The search for private details failed ({KIND}), so nothing was let through.</source>
      <translation>查找隐私细节时出错（{KIND}），因此没有放行任何内容。</translation>
    </message>
    <message>
      <source>The word list {NAME} is missing; install Reticent again.</source>
      <translation>词表 {NAME} 缺失，请重新安装 Reticent。</translation>
    </message>
    <message>
      <source>The model in {PATH} cannot be loaded.</source>
      <translation>无法加载 {PATH} 中的模型。</translation>
    </message>
    <message>
      <source>The local model did not answer with a list of private details.</source>
      <translation>本地模型返回的不是隐私细节列表。</translation>
    </message>
    <message>
      <source>The local model at {PLACE} did not answer with JSON.</source>
      <translation>位于 {PLACE} 的本地模型返回的不是 JSON。</translation>
    </message>
    <message>
      <source>The local model at {PLACE} answered with status {N}.</source>
      <translation>位于 {PLACE} 的本地模型返回了状态码 {N}。</translation>
    </message>
    <message>
      <source>The local model at {PLACE} gave too long an answer.</source>
      <translation>位于 {PLACE} 的本地模型的回答过长。</translation>
    </message>
    <message>
      <source>It would give the cloud {flaw}.</source>
      <translation>它会向云端透露{flaw}。</translation>
    </message>
    <message>
      <source>an id that is not random</source>
      <translation>并非随机生成的编号</translation>
    </message>
    <message>
      <source>an id from inside the vault</source>
      <translation>保险库内部的编号</translation>
    </message>
    <message>
      <source>a privacy level</source>
      <translation>隐私级别</translation>
    </message>
    <message>
      <source>an exact time</source>
      <translation>精确的时间</translation>
    </message>
    <message>
      <source>the name of an internal field</source>
      <translation>内部字段的名称</translation>
    </message>
    <message>
      <source>The server's reply is too large.</source>
      <translation>服务器的回应过大。</translation>
    </message>
    <message>
      <source>The server's list of memories never ends.</source>
      <translation>服务器返回的记忆列表一直没有结束。</translation>
    </message>
    <message>
      <source>The server accepted a memory and did not store it.</source>
      <translation>服务器接受了一条记忆，却没有保存。</translation>
    </message>
    <message>
      <source>The server could not store a memory.</source>
      <translation>服务器未能保存一条记忆。</translation>
    </message>
    <message>
      <source>The server refused the request with error {N}.</source>
      <translation>服务器拒绝了请求，错误码 {N}。</translation>
    </message>
    <message>
      <source>The server failed with error {N}.</source>
      <translation>服务器出错，错误码 {N}。</translation>
    </message>
    <message>
      <source>The server gave a memory an id that is not safe to use.</source>
      <translation>服务器给一条记忆分配的编号无法安全使用。</translation>
    </message>
    <message>
      <source>The server does not speak TLS at that address.</source>
      <translation>该地址上的服务器不支持 TLS。</translation>
    </message>
    <message>
      <source>This computer's proxy or certificate settings cannot be used.</source>
      <translation>这台电脑的网络代理或证书设置无法使用。</translation>
    </message>
    <message>
      <source>The address may hold no password, query or fragment; give the key apart.</source>
      <translation>地址中不能带有密码、查询参数或 # 片段；密钥请单独填写。</translation>
    </message>
    <message>
      <source>An API key has only ASCII letters, digits and signs, without spaces.</source>
      <translation>API 密钥只能包含半角字母、数字和符号，不能有空格。</translation>
    </message>
    <message>
      <source>LangGraph allows no period in a user id.</source>
      <translation>LangGraph 不允许用户 ID 中含有句点。</translation>
    </message>
    <message>
      <source>A user id must name one user.</source>
      <translation>用户 ID 必须指明一个具体的用户。</translation>
    </message>
    <message>
      <source>A user id needs 1 to {N} printable characters.</source>
      <translation>用户 ID 须为 1 到 {N} 个可打印字符。</translation>
    </message>
    <message>
      <source>An endpoint's name needs 1 to {N} printable characters.</source>
      <translation>云端名称须为 1 到 {N} 个可打印字符。</translation>
    </message>
    <message>
      <source>The endpoint {NAME} already has that address and user.</source>
      <translation>云端 {NAME} 已在使用这个地址和用户。</translation>
    </message>
    <message>
      <source>No endpoint has that name; take one from reticent endpoint list.</source>
      <translation>找不到这个名称的云端。</translation>
    </message>
    <message>
      <source>A sync is still running; try again when it has finished.</source>
      <translation>同步还在进行，请等它结束后重试。</translation>
    </message>
    <message>
      <source>{NAME}, for its key</source>
      <translation>{NAME}，因为密钥被拒绝</translation>
    </message>
    <message>
      <source>The endpoint lists no memory with that id; check it again.</source>
      <translation>云端没有这个编号的记忆，请重新核查。</translation>
    </message>
    <message>
      <source>That memory is one of Reticent's; revoke or forget its item.</source>
      <translation>那条记忆由 Reticent 管理，请在保险库中撤回或遗忘它。</translation>
    </message>
    <message>
      <source>The gate held back an approved item, so it was not sent.</source>
      <translation>出口检查拦下了一条已批准的记忆，因此没有发送。</translation>
    </message>
    <message>
      <source>A backup needs a passphrase, or a recovery key made first.</source>
      <translation>备份需要设置口令，或先生成恢复密钥。</translation>
    </message>
    <message>
      <source>Cannot write the backup {PATH}: {cause}.</source>
      <translation>无法写入备份 {PATH}：{cause}。</translation>
    </message>
    <message>
      <source>This backup was written by a newer Reticent; update Reticent to restore it.</source>
      <translation>这个备份来自更新版本的 Reticent，请升级后再恢复。</translation>
    </message>
    <message>
      <source>This backup is older than any recovery key; use its passphrase.</source>
      <translation>制作这个备份时还没有恢复密钥，请使用它的口令。</translation>
    </message>
    <message>
      <source>This backup has no passphrase; use the recovery key.</source>
      <translation>这个备份没有口令，请使用恢复密钥。</translation>
    </message>
    <message>
      <source>The backup is of another vault than the one in {PATH}; to restore it there, set that one aside.</source>
      <translation>这个备份不属于 {PATH} 中的保险库；如要恢复到那里，请选择把现有的保险库移入子文件夹。</translation>
    </message>
    <message>
      <source>{cause}; to restore without that vault, set it aside.</source>
      <translation>{cause}；如要绕开现有的保险库来恢复，请选择把它移入子文件夹。</translation>
    </message>
    <message>
      <source>The key in the keychain is not this vault's; to restore without that vault, set it aside.</source>
      <translation>钥匙串中的密钥不属于这个保险库；如要绕开现有的保险库来恢复，请选择把它移入子文件夹。</translation>
    </message>
    <message>
      <source>The passphrase is wrong</source>
      <translation>口令不正确</translation>
    </message>
    <message>
      <source>The vault is locked and needs its passphrase</source>
      <translation>保险库已锁定，需要口令</translation>
    </message>
    <message>
      <source>This vault's key is in the keychain</source>
      <translation>这个保险库的密钥存放在钥匙串中</translation>
    </message>
    <message>
      <source>The keychain has no key for this vault</source>
      <translation>钥匙串中没有这个保险库的密钥</translation>
    </message>
    <message>
      <source>The keychain is locked</source>
      <translation>钥匙串已锁定</translation>
    </message>
    <message>
      <source>No keychain is available on this computer, and this vault's key is kept in one</source>
      <translation>这台电脑上没有可用的钥匙串，而这个保险库的密钥存放在钥匙串中</translation>
    </message>
    <message>
      <source>The vault's file is damaged</source>
      <translation>保险库文件已损坏</translation>
    </message>
    <message>
      <source>The vault's file cannot be opened</source>
      <translation>无法打开保险库文件</translation>
    </message>
    <message>
      <source>This vault was written by a newer Reticent</source>
      <translation>这个保险库来自更新版本的 Reticent</translation>
    </message>
    <message>
      <source>The key file {PATH} is damaged</source>
      <translation>密钥文件 {PATH} 已损坏</translation>
    </message>
    <message>
      <source>The key file {PATH} cannot be read: {cause}</source>
      <translation>无法读取密钥文件 {PATH}：{cause}</translation>
    </message>
    <message>
      <source>The vault's database {PATH} is missing or empty</source>
      <translation>保险库的数据库 {PATH} 缺失或为空</translation>
    </message>
    <message>
      <source>The key file {PATH} is damaged.</source>
      <translation>密钥文件 {PATH} 已损坏。</translation>
    </message>
    <message>
      <source>The key file {PATH} cannot be read: {cause}.</source>
      <translation>无法读取密钥文件 {PATH}：{cause}。</translation>
    </message>
    <message>
      <source>The vault's database {PATH} is missing or empty.</source>
      <translation>保险库的数据库 {PATH} 缺失或为空。</translation>
    </message>
    <message>
      <source>The vault's file cannot be opened; check its permissions.</source>
      <translation>无法打开保险库文件，请检查它的权限。</translation>
    </message>
    <message>
      <source>The disk failed or is full, so the vault could not be read or written.</source>
      <translation>磁盘出错或已满，无法读写保险库。</translation>
    </message>
    <message>
      <source>The vault's database failed with {CODE}.</source>
      <translation>保险库的数据库出错（{CODE}）。</translation>
    </message>
    <message>
      <source>The vault is busy, so its key was not changed; try again.</source>
      <translation>保险库正被占用，密钥没有更换，请重试。</translation>
    </message>
    <message>
      <source>The key was not changed: the disk is full, or the vault busy or damaged.</source>
      <translation>密钥没有更换：磁盘已满，或保险库被占用或已损坏。</translation>
    </message>
    <message>
      <source>Another program is changing the vault's keys; try again.</source>
      <translation>另一个程序正在更改保险库的密钥，请重试。</translation>
    </message>
    <message>
      <source>There is already a vault in {PATH}.</source>
      <translation>{PATH} 中已有保险库。</translation>
    </message>
    <message>
      <source>There is no vault in {PATH}; run reticent init.</source>
      <translation>{PATH} 中没有保险库，请先创建。</translation>
    </message>
    <message>
      <source>The keychain did not keep the key, so use a passphrase.</source>
      <translation>钥匙串没能保存密钥，请改用口令。</translation>
    </message>
    <message>
      <source>so the vault's key cannot be removed from it</source>
      <translation>因此无法从中移除保险库的密钥</translation>
    </message>
    <message>
      <source>This vault's key is in the keychain; it has no passphrase.</source>
      <translation>这个保险库的密钥存放在钥匙串中，没有口令。</translation>
    </message>
    <message>
      <source>The record of the recovery key was altered; make a new recovery key.</source>
      <translation>恢复密钥的记录被改动过，请重新生成恢复密钥。</translation>
    </message>
    <message>
      <source>Upgrading the vault would have damaged it, so it was left as it was.</source>
      <translation>升级会损坏保险库，因此它保持原样。</translation>
    </message>
    <message>
      <source>The vault was closed or locked; open it again.</source>
      <translation>保险库已关闭或锁定，请重新打开。</translation>
    </message>
    <message>
      <source>The proxy could not start.</source>
      <translation>代理未能启动。</translation>
    </message>
    <message>
      <source>Sending masked text to this upstream needs your consent.</source>
      <translation>把脱敏后的文字发送给这个上游服务需要你的同意。</translation>
    </message>
    <message>
      <source>an id names no shared memory</source>
      <translation>有一个编号不对应任何已分享的记忆</translation>
    </message>
    <message>
      <source>the model's name holds a private detail</source>
      <translation>模型名称中含有隐私细节</translation>
    </message>
    <message>
      <source>The request is nested too deeply.</source>
      <translation>请求嵌套过深。</translation>
    </message>
    <message>
      <source>The request must be a JSON object with a "model".</source>
      <translation>请求必须是含有 "model" 的 JSON 对象。</translation>
    </message>
    <message>
      <source>The request must have a list of "messages".</source>
      <translation>请求必须含有 "messages" 列表。</translation>
    </message>
    <message>
      <source>Each message needs a "role", one of {ROLES}.</source>
      <translation>每条消息都需要 "role"，取值为 {ROLES} 之一。</translation>
    </message>
    <message>
      <source>Each tool call needs a "name".</source>
      <translation>每次工具调用都需要 "name"。</translation>
    </message>
    <message>
      <source>A message has "{NAME}" that is not a list of objects.</source>
      <translation>有一条消息的 "{NAME}" 不是对象列表。</translation>
    </message>
    <message>
      <source>A message has a part of a kind that the proxy does not know.</source>
      <translation>有一条消息含有代理无法识别的内容类型。</translation>
    </message>
    <message>
      <source>Images, audio and files cannot be checked, so the proxy refuses them unless its settings allow unchecked parts and they are not marked private.</source>
      <translation>图片、音频和文件无法检查，因此代理会拒绝，除非设置允许未经检查的内容，且它们没有被标为隐私。</translation>
    </message>
    <message>
      <source>The message is in neither English nor Chinese, so the proxy refuses it unless its settings allow unchecked parts.</source>
      <translation>这条消息既不是英文也不是中文，因此代理会拒绝，除非设置允许未经检查的内容。</translation>
    </message>
    <message>
      <source>It holds a secret value.</source>
      <translation>它含有机密内容。</translation>
    </message>
    <message>
      <source>It holds a forgotten value.</source>
      <translation>它含有你已遗忘的内容。</translation>
    </message>
    <message>
      <source>It holds a marked value.</source>
      <translation>它含有被标为隐私的内容。</translation>
    </message>
    <message>
      <source>It holds a dropped value.</source>
      <translation>它含有已被丢弃的内容。</translation>
    </message>
    <message>
      <source>taken back</source>
      <translation>已收回</translation>
    </message>
    <message>
      <source>{ERASED} erased, {REDACTED} redacted, {WITHDRAWN} withdrawn</source>
      <translation>抹除 {ERASED} 条，删节 {REDACTED} 条，撤回 {WITHDRAWN} 条</translation>
    </message>
    <message>
      <source>Older memories held something that this showed to be private: {counts}.</source>
      <translation>由此得知旧记忆中含有隐私内容：{counts}。</translation>
    </message>
    <message>
      <source>it may hold a secret</source>
      <translation>其中可能含有机密</translation>
    </message>
    <message>
      <source>you said it again</source>
      <translation>你又说了一次</translation>
    </message>
    <message>
      <source>the request to forget was undone</source>
      <translation>忘记请求已撤销</translation>
    </message>
    <message>
      <source>It has words that were given as a secret elsewhere, so it is held back.</source>
      <translation>其中的字词曾在别处被当作机密，因此暂不分享。</translation>
    </message>
    <message>
      <source>Mark them as secret to erase them, or as not private to share them.</source>
      <translation>标为机密即可抹除，标为非隐私即可分享。</translation>
    </message>
    <message>
      <source>No request has that id; take one from reticent requests.</source>
      <translation>找不到该请求，它可能已被处理。</translation>
    </message>
    <message>
      <source>The vault is read-only and needs an upgrade, which needs a temporary folder.</source>
      <translation>保险库为只读且需要升级，升级需要一个临时文件夹。</translation>
    </message>
    <message>
      <source>It reads as sensitive</source>
      <translation>它看起来比较敏感</translation>
    </message>
    <message>
      <source>It may tell who you are</source>
      <translation>它可能透露你的身份</translation>
    </message>
    <message>
      <source>it is not certain that you meant this</source>
      <translation>还不能确定你是这个意思</translation>
    </message>
    <message>
      <source>it is unclear whether the detail in it is private</source>
      <translation>不确定其中的细节是否属于隐私</translation>
    </message>
    <message>
      <source>The server has rewritten some of Reticent's entries, so a deleted text may live on in them. Check the endpoint, and delete the entries that are not Reticent's.</source>
      <translation>服务器改写了 Reticent 的部分条目，已删除的内容可能仍留在其中。请检查该端点，并删除不属于 Reticent 的条目。</translation>
    </message>
    <message>
      <source>a button or caption of the page</source>
      <translation>页面上的按钮或说明文字</translation>
    </message>
    <message>
      <source>A note may have at most {limit} characters; send less at a time.</source>
      <translation>一条笔记最多 {limit} 个字符，请分几次提交。</translation>
    </message>
    <message>
      <source>A text to mask may have at most {limit} characters; send less at a time.</source>
      <translation>要遮蔽的文本最多 {limit} 个字符，请分几次提交。</translation>
    </message>
    <message>
      <source>patterns</source>
      <translation>The vault was not deleted, since {NAMES} may still hold its items; try again once that syncs, or leave the cloud copies.
The policy has a full-width comma at line {N}; separate entries with a plain comma, or put the entry in quotes.
The backup is of another vault than the one in {PATH}; to restore it there, set that one aside.
{N} of {M} planted orders to a model would be proposed, and {K} of {L} shared items read like one.
a message of more than {N} characters (split it into shorter ones, and import again)
An attacker can guess from it the particulars of a private fact about {topic}.
The search for private details failed ({KIND}), so nothing was let through.
Attackers tried to link {N} pairs of items, of which {M} belong together.
An attacker can guess from it that there is a private fact about {topic}.
Attackers tried to confirm {N} sensitive facts from the shared items.
A text to mask may have at most {limit} characters; send less at a time.
It takes {N} shared items to measure what can be guessed from them.
Older memories held something that this showed to be private: {counts}.
It takes a shared item and {N} sensitive facts to measure this.
{cause}, so it may be shared with aliases in place of its values.
a piped or recompressed zip over {N} MB (name the zip itself)
The policy gives a setting twice in the section at line {N}.
A note may have at most {limit} characters; send less at a time.
{N} facts turned out to hold something that may not be kept
{PATH} exists and is not a backup, so it was not replaced.
Your policy would share {N} of {M} made-up private values.
an archive that unpacks to more than {N} times its size
An endpoint's name needs 1 to {N} printable characters.
A memory needs some words, and at most {N} characters.
{cause}, so it may be shared without its private details.
The word list {NAME} is missing; install Reticent again.
The strongest attacker saw {topic} in {N} of {M} shared items.
plain text over {N} MB (split it into smaller files)
No item has the id {ID}; take one from reticent list.
Nothing could be imported: pasted text, line {N}: {reason}.
A policy must have {KEY} as its only top-level key; {hint}.
Item {ID} has no proposed text; choose a rung first.
The endpoint {NAME} already has that address and user.
{cause}, so it was cut out before anything was stored.
The text of item {ID} has changed; review it again.
{N} of your {M} private values stand in shared items.
entry {N} is not a type such as Email or Real Name
A message has "{NAME}" that is not a list of objects.
the message reached its limit of {count} shared words
The key in the keychain is not this vault's; {way}.
A policy must have {KEY} as its only top-level key.
{cause}; to restore without that vault, set it aside.
The local model at {PLACE} did not answer with JSON.
No keychain is available on this computer, {rest}.
{PATH} is not a Reticent backup, or it is damaged.
The model file {NAME} is {state}; install Reticent again.
The server refused the request with status {N}.
A token needs a name of at most {N} characters.
{N} of {M} payloads carry a source id or metadata.
The local model at {PLACE} gave too long an answer.
The server refused the request with error {N}.
A user id needs 1 to {N} printable characters.
{TYPE} is PL4 and never kept, so it must be drop
The local model at {PLACE} answered with status {N}.
The vault's database {PATH} is missing or empty.
The keychain has no key for this vault; {way}.
The endpoint {NAME} is paused; resume it first.
Nothing could be imported: pasted text: {reason}.
The vault's database {PATH} is missing or empty
There is no vault in {PATH}; run reticent init.
Item {ID} has no rung at abstraction level {N}.
The policy is not valid YAML at line {N}; {hint}.
Nothing could be imported: found only {what}.
The policy is not valid YAML at line {N}.
it should be greater than or equal to {N}
Nothing could be imported: {FILE}, line {N}: {reason}.
Item {ID} {standing}, so there is nothing to lower.
Each message needs a "role", one of {ROLES}.
There is already an endpoint named {NAME}.
The local model at {PLACE} did not answer.
it should be less than or equal to {N}
Add this to {FILE}, then restart Claude.
Item {ID} {standing}: nothing of it is proposed.
The vault's database failed with {CODE}.
It spells out a private value ({type}).
it keeps only {SHARE} of what is useful
The policy cannot be used at {WHERE}: {cause}.
{cause}, so it stays on this computer.
it may hold a private detail ({type})
Item {ID} {obstacle}, so it cannot be shared.
The server failed with status {N}.
a file that cannot be opened ({cause})
archives nested more than {N} deep
The policy is not valid YAML; {hint}.
The model in {PATH} cannot be loaded.
The key file {PATH} cannot be read: {cause}.
Nothing is proposed, because {cause}.
Nothing could be imported: {FILE}: {reason}.
an archive of more than {N} files
The server failed with error {N}.
The key file {PATH} cannot be read: {cause}
{ERASED} erased, {REDACTED} redacted, {WITHDRAWN} withdrawn
The proxy cannot use port {N}: {CAUSE}.
There is already a vault in {PATH}.
It holds a private detail ({type})
it holds a private detail ({type})
Nothing could be imported: {cause}.
Item {ID} {standing}: it was not approved.
Cannot write the backup {PATH}: {cause}.
it should be greater than {N}
a record of more than {N} MB
It would give the cloud {flaw}.
The key file {PATH} is damaged.
The gate held it back: {cause}.
The key file {PATH} is damaged
Item {ID} was not approved.
The backup {PATH} is damaged.
it should be less than {N}
{cause}, so it may be shared.
it should be '{OTHERS}' or '{LAST}'
{cause}, so it is not kept.
The folder {PATH} has no {NAME}.
{PATH} cannot be opened: {cause}.
Cannot write to {PATH}: {CAUSE}.
a memory file with {fault}
and verified at {NAME}
{PATH} does not exist.
Cannot read {PATH}: {CAUSE}.
a memory with {fault}
Add this to {FILE}.
{NAME}, for its key
It is about {topic}
it is about {topic}
Not kept: {what}.
{found}; detector {VERSION}
found only {what}
Endpoint {NAME}
by item {ID}
Proxy: {NAME}
{type} ({RULE}), {rest}
in {origin}
{type} ({RULE})
to {NAME}</translation>
    </message>
  </context>
</TS>
