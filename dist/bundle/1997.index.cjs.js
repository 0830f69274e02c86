"use strict";exports.id=1997,exports.ids=[1997],exports.modules={67086:((Z,R,e)=>{e.r(R),e.d(R,{init:()=>ge});var y=e(99890),b=e(50110),D=e(26831),$=e(84980),m=e(73024),a=e(76760),T=e(88002),I=e(22557),f=e(46384),
l=e(72932),n=e(31589),_=e(25994),c=e(51917),O=e(86344),S=e(52299),E=e(59553),M=e(48161),h=e(86531),r=e(91449),u=e(78552),C=e(67637),p=e(69924),w=e(11816);const A=400,W=/^\W*(?:[\w.]*(?:error|exception)\b(?! (?:rate|count|logs?|codes?)\b)|[\w ]{1,30} (?:error|failed)[:.(]|an? (?:\w+ )?error\b|failed\b|failure\b|traceback\b|unable to|could not|couldn't|cannot|not found|(?:HTTP )?[45]\d\d:? (?:bad|not|client|server|internal|service|too)\b)/i,
K=/\b(?:unauthori[sz]ed|unauthenticated|forbidden|(?:access|permission) denied|not (?:authenticated|authori[sz]ed|logged in)|authentication (?:failed|required)|(?:invalid|missing|bad|expired|no)[ _](?:\w+[ _])?(?:key|token|credentials|auth)|(?:key|token|credentials?)(?: environment variable)? (?:is |are )?(?:required|missing|invalid|expired|not (?:set|configured)))\b/i,
G=/\b(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|fetch failed|connection refused|status code [45]\d\d)\b/i,F=120;function V(t){if(t.error)return!0;const s=(0,p.o_)(t);return s===void 0?at(t.output):
jt(s)}function it(t){return K.test(t)||G.test(t)}function at(t){const s=t.trimStart().slice(0,F);return W.test(s)||it(s.split(`
`,1)[0]??"")}function jt(t){if(typeof t=="string")return at(t);if(!(0,E.OW)(t))return!1;const{error:s,errors:d,ok:i,success:o,status:g,statusCode:v,status_code:P,code:U,message:N,detail:L,result:B}=t,
x=j=>typeof j=="object"?Object.keys(j??{}).length>0:typeof j!="number"&&!!j;return[s,d].some(x)||[i,o].includes(!1)||[g,v,P,U].some(j=>/^(?:[45]\d\d|error|fail(?:ed|ure)?)$/i.test(String(j)))||[U,N,L,
B].some(j=>typeof j=="string"&&at(j))}const Tt=/(?<=(?:key|token|password|secret)(?: is|["']?[:=])? ?["']?)(?<=\W)(?![a-z]+(?:ed|ing|ion|id|ble)\b|format\b|header\b|length\b|[A-Z_]+\b)[\w+/=-]{6,}(?=[\s.]*$|["',;}])|\b(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{24,}/g;
function It(t,s){const d=new RegExp([s,(0,M.homedir)()].filter(({length:o})=>o>1).map(w.$).join("|")||"(?!)","g"),i=t.slice(0,A*10).replace(/[\s\p{Cc}]+/gu," ").replace(d,o=>o===s?".":"~").replace(new RegExp(
String.raw`\b${(0,w.$)((0,M.hostname)())}\b`,"g"),"localhost").replace(Tt,C.RG);return(0,b.$Q)(i.trim(),A)||"(no text)"}const ht=3e3,At=8,xt=500;async function ct(t,s,d){const i=[],o=[...s.entries()],
g=[];let v;async function P(N){let L=N;for(;o.length>0;){L??=await t();const[B,x]=o.shift()??[];if(B===void 0||!x)break;const j=setTimeout(()=>g.length<At&&U(),xt);try{i[B]=await Ct(L,x)}catch(k){i[B]=
Rt(k,L),await L.close(),L=void 0}finally{clearTimeout(j)}}await L?.close()}function U(N){g.push(P(N).catch(L=>{v=L}))}U(d);for(const N of g)await N;if(o.length>0)throw v;return i}function Rt(t,{redactor:s}){
return t instanceof h.pw?{problem:`It gave no answer within ${ht/1e3} seconds.`,answer:""}:{problem:"The server crashed, or broke the protocol:",answer:s.text((0,u.bD)(t))}}async function Ct(t,{kind:s,
target:d,inputs:i,definition:o}){let g;for(const v of i){const P=t.redactor.value(await t.call(s,d,v,{timeout:ht,definition:o}));if(s==="tool"?V(P):P.error){if(g??=P.output,it(P.output))break;continue}
const U=o?.outputSchema&&await(0,r.zz)(o.outputSchema,P.structured);return U?{problem:"Its answer does not fit:",answer:U.message}:{input:v,reply:P}}return{problem:"The server answered:",answer:g||"an\
 error with no text"}}var Lt=e(38010),Nt=e(27859),st=e(64997);const Ut=6,Et=100,Wt=[[/time_?zone|^tz$/i,["UTC"]],[/path|dir|folder|file/i,[".","README.md","package.json"]],[/url|uri/i,["https://exampl\
e.com/"]],[/date$/i,["2026-01-15"]],[/time$/i,["12:00"]],[/(?:^|_)id$|Id$/,["1"]]];function gt(t){const s=[0,1,2].map(d=>ut(t,"",{root:t,attempt:d,depth:0}));return[...new Map(s.map(d=>[JSON.stringify(
d),(0,E.D7)(d)])).values()]}function ut(t,s,d){if(d.depth>Ut)return Ot({},s,d);const i=(0,st.XP)(t,d.root).find(v=>v.const!==null)??{},o={...d,depth:d.depth+1},g=[i.const,i.default,...(0,E.Of)(i.examples),
...(0,E.Of)(i.enum)].filter(v=>v!=null);if(g.length>0&&d.depth>0)return g[d.attempt%g.length];switch((0,st._L)(i)){case"object":return Object.fromEntries((0,E.Of)(i.required).map(String).map(v=>[v,ut(
(0,st.P1)(i)[v],v,o)]));case"array":{const v=(0,E.Of)(i.prefixItems??i.items),P=Math.max(v.length,Math.min(Number(i.minItems??1),3));return Array.from({length:P},(U,N)=>ut(v[N]??i.items,s,o))}case"num\
ber":case"integer":{const[v,P]=(0,st.be)(i);return Math.min(Math.max(typeof i.multipleOf=="number"?i.multipleOf:1,v),P)}case"boolean":return!1;default:return Ot(i,s,d)}}function Ot({format:t,description:s,
minLength:d,maxLength:i},o,{attempt:g}){const v=/(?:e\.g\.|such as|example|like)[,:]? +["'`]([^"'`]{1,60})["'`]/i.exec(String(s))?.[1],P=Wt.find(([L])=>L.test(o))?.[1]??[],U="example".padEnd(Math.min(
Number(d??0),Et),"s").slice(0,Number(i??Et));return[Nt.j[String(t)],v,...P].filter(L=>typeof L=="string")[g]??U}const Bt=3,Kt={problem:"It is not marked read-only, so it was not called.",answer:""};async function vt(t,{
cwd:s,variables:d}){const i=await t(),o=await i.contract().catch(x=>i.close().then(()=>Promise.reject(x))),g=kt(i.redactor.value(o)),v=g.filter(({definition:x})=>!x||x.annotations?.readOnlyHint===!0),
P=await ct(t,v,i),U=P.flatMap((x,j)=>"reply"in x?[{...v[j],inputs:[x.input],first:x}]:[]),N=await ct(t,U),L=[];return{starters:g.map(x=>{const{name:j,kind:k,target:z,inputs:J}=x,X=P[v.indexOf(x)]??Kt,
Q=N[U.findIndex(tt=>tt.first===X)]??X,q="input"in X?X.input:J[0]??{};if("problem"in Q){const{problem:tt,answer:nt}=Q;return nt&&L.push({candidate:x,answer:nt}),{name:j,kind:k,target:z,input:q,expect:{},
draft:nt?`${tt} ${It(nt,s)}`:tt}}const H=["reply"in X?X.reply:Q.reply,Q.reply];return{name:j,kind:k,target:z,input:q,expect:(0,Lt.r)(z,q,[...H],d)}}),refusals:L}}function kt({tools:t,resources:s,prompts:d}){
const i=o=>!/^file:|\d{4}|\*\*\*|\/\/\//.test(o)&&![(0,M.hostname)(),(0,M.userInfo)().username].some(g=>o.includes(g));return[...t.map(o=>({name:o.name,kind:"tool",target:o.name,inputs:gt(o.inputSchema),
definition:o})),...s.filter(({uri:o})=>i(o)).slice(0,Bt).map(({uri:o})=>({name:`resource-${o.split(/[/:]/).findLast(Boolean)}`,kind:"resource",target:o,inputs:[{}]})),...d.map(({name:o,arguments:g=[]})=>{
const v={type:"object",required:g.filter(({required:P})=>P).map(P=>P.name)};return{name:`prompt-${o}`,kind:"prompt",target:o,inputs:gt(v)}})]}var yt=e(39201),Mt=e(65328);const Ft=6,Ht=12,Zt=2**24,Gt=/\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|^\w+(?=\n +Field required)/gm,
zt=/^(?:ERR|INVALID|MISSING|NO|BAD|EXPIRED|YOUR)_|_(?:ERROR|FAILED|INVALID|MISSING|REQUIRED|EXPIRED)$/,Xt=/environment|\benv\b|not (?:set|configured|defined|found)|required|missing|\bset\b|KeyError/i,
wt=[[/_(?:URL|URI|ENDPOINT)$/,"https://service.example"],[/_(?:HOST|DOMAIN)$/,"service.example"],[/_EMAIL$/,"user@example.com"],[/_(?:USER|USERNAME|ID|ORG|ACCOUNT|WORKSPACE|SUBDOMAIN)$/,"example"]],Yt="\
made-up-key-0000000000000000";async function Vt(t,s,d){const i=(0,yt.D)({...t,env:t.variables},[]),o=Object.keys(i).filter(j=>Qt(j,i)),g=Object.fromEntries(Object.entries(t.env).filter(([j])=>!o.includes(
j))),v=j=>wt.find(([k])=>k.test(j))?.[1]??Yt,P=j=>i[j]?`\${${j}}`:!(j in(0,yt.D)({...t,env:{[j]:""}},[]))?v(j):`\${${j}:-${v(j)}}`,U=j=>({...s,env:{...Object.fromEntries(j.map(k=>[k,P(k)])),...s.env}}),
N=j=>()=>(0,I.C)({...t,env:g},U(j),d),L=te(s,t.cwd),B=o.filter(j=>new RegExp(String.raw`\b${j}\b`).test(L));let x;for(let j=1;;j++){const k=await vt(N(B),t).catch(H=>(d.throwIfAborted(),x??=H,(0,u.bD)(
H))),z=typeof k=="string"?[{answer:k,candidate:void 0}]:k.refusals,J=H=>!B.includes(H)&&!g[H],X=H=>o.includes(H)||Jt(H);let Q=z.flatMap(({answer:H})=>qt(H)).filter(J).filter(X);const q=z.find(({answer:H})=>it(
H))??z[0];if(Q.length===0&&q){const H=tt=>ne(N([...B,...tt]),q.candidate);Q=await ee(o.filter(J),q.answer,H)}if(Q.length>0&&j<Ft)B.push(...new Set(Q));else{if(typeof k=="string")throw x;return{...k,spec:U(
B),madeUp:B.filter(H=>!i[H])}}}}function Qt(t,s){return/^[A-Za-z_]\w*$/.test(t)&&(0,Mt.o0)({[t]:s[t]}).length>0}function Jt(t){return!zt.test(t)&&((0,Mt.n0)(t)||wt.some(([s])=>s.test(t)))}function qt(t){
return Xt.test(t)?(t.match(Gt)??[]).map(s=>s.toUpperCase()):[]}function te({args:t},s){const d=i=>{try{const o=(0,m.statSync)(i);return o.isFile()&&o.size<=Zt?(0,m.readFileSync)(i,"utf8"):""}catch{return""}};
return t.map(i=>d((0,a.resolve)(s,i))).join(`
`)}async function ee(t,s,d){if(t.length===0)return[];const i=v=>v.replace(/[\w-]*\d[\w-]*/g,""),o=i(await d(t));if(o===i(s))return[];if(t.length===1)return t;const g=[];for(const v of t.slice(0,Ht))i(
await d(t.filter(P=>P!==v)))!==o&&g.push(v);return g}async function ne(t,s){try{const[d]=await ct(t,s?[s]:[],await t());return d&&"answer"in d?d.answer:""}catch(d){return(0,u.bD)(d)}}var se=e(11514),et=e(
54114),oe=e(14439),ot=e(85810);const bt=[{programs:/^(?:node|npx|npm|pnpm|yarn|bunx?|tsx)$/,files:["package.json"],toolchain:ie},{programs:/^(?:uvx?|poetry|python[\d.]*)$/,files:["pyproject.toml","req\
uirements.txt","setup.py"],toolchain:ae},{programs:/^go$/,files:["go.mod"],toolchain:ce},{programs:/^cargo$/,files:["Cargo.toml"],toolchain:ue}],rt={uses:"actions/setup-node@v6",with:{"node-version":24}},
lt={uses:"oven-sh/setup-bun@v2"},Dt={uses:"actions/setup-python@v6",with:{"python-version":"3.13"}},St={uses:"astral-sh/setup-uv@v7"};function re(t,s,{command:d="",args:i}){const o=B=>[t,s].some(x=>(0,m.
existsSync)((0,a.join)(x,B))),g=(0,a.basename)(d).replace(/\.(?:exe|cmd)$/,""),v=bt.find(({programs:B})=>B.test(g)),P=bt.filter(({files:B})=>B.some(o)),U=P.findLast(({files:B})=>B.some(x=>(0,m.existsSync)(
(0,a.join)(t,x))))??P.at(-1),N=/^(?:node|npx)$/.test(g)&&!o("package.json")?U:v??U;return d&&N&&!(0,T.startsContainer)(d)?N.toolchain({cwd:t,repository:s,command:d,program:g,args:i,has:o}):{steps:[],note:d&&
!v?'Add the steps that build your server to the workflow, and the same command as "setup" in mcp-eval.yaml.':void 0}}function ie({cwd:t,repository:s,command:d,program:i,has:o}){const[g,v]=[Pt(t),Pt(s)],
P=i.startsWith("bun")?lt:rt;if(!o("package.json"))return{steps:[P]};const U=(0,E.OW)(g.scripts)&&!!g.scripts.build,N=(0,oe.tZ)(t).includes(d)?" && npm link --ignore-scripts":"",L=(x,j,k)=>({steps:[...new Set(
[...k,P])],setup:`${j}${U?` && ${x} run build`:""}${N}`}),B=String(g.packageManager??v.packageManager);if(o("bun.lock")||o("bun.lockb"))return L("bun","bun install --frozen-lockfile",[lt]);if(o("pnpm-\
lock.yaml")||B.startsWith("pnpm")){const x={uses:"pnpm/action-setup@v4",...v.packageManager?{}:{with:{version:10}}};return L("pnpm","pnpm install",[x,rt])}return o("yarn.lock")?L("yarn","yarn install",
[rt,{run:"corepack enable"}]):(0,m.existsSync)((0,a.join)(v.workspaces?s:t,"package-lock.json"))?L("npm","npm ci",[rt]):P===lt?L("bun","bun install",[]):L("npm","npm install",[])}function ae({cwd:t,repository:s,
command:d,program:i,has:o}){const g=dt((0,a.join)(t,"pyproject.toml")),v=/^(.+)\/bin\/[^/]+$/.exec(d)?.[1],P=!v&&!/^(?:uvx?|poetry)$/.test(i),U=o("uv.lock")||i.startsWith("uv");if(i==="poetry"||!U&&(o(
"poetry.lock")||g.includes("[tool.poetry"))){const k=/^(?:\[[\w.]+\.scripts\]|packages *=)/m.test(g)||(0,m.existsSync)((0,a.join)(t,"src")),z=v?"POETRY_VIRTUALENVS_IN_PROJECT=true ":"",J=["pipx instal\
l poetry",...P?["poetry config virtualenvs.create false"]:[]];return{steps:[Dt,{run:J.join(" && ")}],setup:`${z}poetry install${k?"":" --no-root"}`}}const N=(0,m.existsSync)((0,a.join)(t,"requirements\
.txt")),L=g.includes("[build-system]")||(0,m.existsSync)((0,a.join)(t,"setup.py")),B=N||L&&!g.includes("[tool.uv");if(U||o("pyproject.toml")&&!B){const k=o("uv.lock")?"uv sync --locked":"uv sync",z=(0,m.
existsSync)((0,a.join)(t,"uv.lock"))||!o("uv.lock")?$t(s,t):"",J={"activate-environment":!0,...z&&{"working-directory":z}},X=N&&i==="uv"?"uv venv --allow-existing && uv pip install -r requirements.txt":
void 0;return{steps:[P?{...St,with:J}:St],setup:o("pyproject.toml")?k:X}}const x=`${N?" -r requirements.txt":""}${L?" -e .":""}`,j=v?`python3 -m venv ${(0,ot.e)(v)} && ${(0,ot.e)(`${v}/bin/pip`)}`:"pi\
p";return{steps:[Dt],setup:x?`${j} install${x}`:void 0}}function ce({cwd:t,repository:s,command:d,program:i,has:o}){const g=(0,m.existsSync)((0,a.join)(t,"go.mod"))?$t(s,t):"",P=[{uses:"actions/setup-\
go@v6",with:o("go.mod")?{"go-version-file":a.posix.join(g,"go.mod")}:{"go-version":"stable"}}];if(i==="go")return{steps:P,setup:o("go.mod")?"go build ./...":void 0};const U=(0,m.existsSync)((0,a.join)(
t,"cmd"))?(0,m.readdirSync)((0,a.join)(t,"cmd")):[],N=(0,m.readdirSync)(t).some(x=>x.endsWith(".go")&&/^package main\b/m.test(dt((0,a.join)(t,x)))),L=U.includes(i)?i:!N&&(U.find(x=>/mcp|server/.test(x))??
U[0]),B=L?(0,ot.e)(`./cmd/${L}`):".";return{steps:P,setup:d===i?`go install ${B}`:`go build -o ${(0,ot.e)(d)} ${B}`}}function ue({command:t,program:s,args:d,has:i}){const o=i("Cargo.lock")?" --locked":
"";if(t===s&&s!=="cargo")return{steps:[],setup:`cargo install --path .${o}`};const g=t.includes("/release/")||d.includes("--release")||d.includes("-r");return{steps:[],setup:`cargo build${g?" --releas\
e":""}${o}`}}function $t(t,s){return(0,a.relative)(t,s).replaceAll(a.sep,"/")}function dt(t){return(0,m.existsSync)(t)?new TextDecoder().decode((0,m.readFileSync)(t)):""}function Pt(t){const s=(0,E.qF)(
dt((0,a.join)(t,"package.json")));return(0,E.D7)(s)}const le={name:"refuses-unknown-resource",kind:"resource",target:"mcp-eval://no-such-resource",input:{},expect:{error:!0}},de="true";async function fe(t,s,d){
const{cwd:i,config:o,settings:g}=t,v=s.name?{spec:s,variables:{},notes:[]}:(0,se.W)(s,i,t.variables),P={...t.variables,...v.variables},U=(0,m.existsSync)((0,a.resolve)(i,g.fixtures))?(await(0,_.b)(i,g.
fixtures,o)).fixtures:[],{spec:N,starters:L,madeUp:B}=await pe({...t,variables:P},v.spec,d);d.throwIfAborted();const x=await _e(i),j=re(i,x.root,N),k={...j,setup:o.settings.setup??j.setup},z=k.setup??
de,J=N.command!==void 0&&!(0,T.startsContainer)(N.command),X=(0,et.H9)(N),Q=o.servers.find(Y=>(0,E.dj)((0,et.H9)(Y))===(0,E.dj)(X)),q=N.name??Q?.name,H=!o.file||typeof o.server=="object"&&o.server===(Q??
s),tt=g.fixtures===l.a$.fixtures?void 0:g.fixtures,nt=[...new Set([...Object.keys((0,c.i7)(N,P).passed),...(0,c.i7)(N,{}).unset])],Oe=o.file?{config:t.options.config,fixtures:tt,setup:o.settings.setup?
void 0:z}:{},ve=(0,a.resolve)(x.root,`.github/workflows/mcp-eval${x.folder&&`-${ft(x.folder)}`}.yml`),pt=(Y,mt,_t="written")=>({path:(0,f.projectPath)(i,Y),state:Ee((0,a.resolve)(i,Y),mt)?_t:"kept"}),
ye=[pt(o.file??"mcp-eval.yaml",(0,et.Ze)({server:q??me(i),definition:q?void 0:X,fixtures:tt,setup:z,canProbe:J})),...he(L.every(({draft:Y})=>Y)?[le,...L]:L).map(Y=>{const mt=U.find(({name:we})=>we===Y.
name)?.file??`${g.fixtures}/${Y.name}.yaml`,_t=(0,et.Ef)(Y,H?void 0:q??X,(0,c.i7)(N,{}).unset);return pt(mt,_t,Y.draft?"draft":"written")}),pt(ve,(0,et.EY)({...x,toolchain:k,secrets:nt,inputs:Oe}))],Me=[
...new Set(v.notes),B.length>0&&`The server wants ${B.join(", ")}, so its "env" has made-up values, which do for probes.`,k.note,nt.length>0&&`Add these repository secrets for the workflow: ${nt.map(et.
OM).join(", ")}.`,o.file&&J&&!g.probe&&`To have every tool called, add "probe: true" to ${o.file}.`,!N.command&&"The workflow tests whatever answers at that URL. To test a pull request's own code, giv\
e the server a command as well.",et.hr.startsWith("org/")&&`In the workflow, replace "org" in ${et.hr} with the owner of the repository that you took this from.`];return{files:ye,notes:Me.filter(Y=>typeof Y==
"string"&&Y!=="")}}async function pe(t,s,d){return s.command&&!s.name?Vt(t,s,d):{spec:s,madeUp:[],...await vt(()=>(0,I.C)(t,s,d),t)}}function me(t){const s=ft((0,a.basename)(t));return s===n.Nc?"serve\
r":s}async function _e(t){const s=(...v)=>(0,S.$Y)(t,v).catch(()=>""),d=(await s("rev-parse","--show-prefix")).replace(/\/$/,""),i=(await s("symbolic-ref","--short","refs/remotes/origin/HEAD")).replace(
"origin/",""),o=(await s("branch","--list","--format=%(refname:short)","main","master")).split(`
`)[0],g=i||o||await s("branch","--show-current")||"main";return{root:(0,a.resolve)(t,await s("rev-parse","--show-cdup")),folder:d,branch:g}}function ft(t){return t.replace(/[^\w-]+/g,"-").replace(/^[_-]+|-+$/g,
"").slice(0,80)||"server"}function he(t){const s=new Set;return t.map(d=>{const i=ft(d.name);let o=i;for(let g=2;s.has(o.toLowerCase());g++)o=`${i}-${g}`;return s.add(o.toLowerCase()),{...d,name:o}})}
function Ee(t,s){return(0,m.existsSync)(t)?!1:((0,O.vK)(t,s),!0)}async function ge(t,s){const d=await(0,D.w)(s),{files:i,notes:o}=await fe(d,await(0,D.N)(t,s,d),(0,y.P)());for(const{path:P,state:U}of i)
(0,$.cv)(`${U==="kept"?"kept ":"wrote"} ${P}${U==="draft"?" (draft)":""}`);const g=i.filter(({state:P})=>P==="draft").length,v=[...g>0?[`${(0,b.U9)(g,"draft")} will not run until you finish ${g===1?"i\
t":"them"}; a comment at the top says what is missing.`]:[],...o,'Next: "mcp-eval run", then commit these files.'];return(0,$.cv)(`
${v.join(`
`)}`),!0}}),38010:((Z,R,e)=>{e.d(R,{r:()=>_});var y=e(48161),b=e(69924),D=e(98260),$=e(59553);const m=3,a=12,T=8,I=/^[A-Za-z][a-z']{0,13}[.,:!?]?$/,f=/^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/,l=/^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|morning|afternoon|evening|linux|darwin|windows|macos)$/,
n=/secret|token|pass(?:word|phrase)|credential|key/i;function _(M,h,[r,u],C){const p=(0,b.o_)(r),A=(0,$.qF)(r.output)===void 0&&!n.test(M)?S(r.output,u.output,h,C):void 0,W=Object.entries(h).filter(([
G,F])=>typeof F!="object"&&(0,$.OW)(p)&&p[G]===F&&(0,D.v9)((0,b.o_)(u),{[G]:F})),K={...A&&{output_contains:A},...W.length>0&&{json_match:Object.fromEntries(W)},...p!==void 0&&c(p,(0,b.o_)(u))&&{schema_match:O(
p,(0,b.o_)(u),C,1)}};return Object.keys(K).length>0?K:r.output.trim()===""?{}:{output_matches:String.raw`\S`}}function c(M,h){return M!==null&&h!==null&&typeof M==typeof h&&Array.isArray(M)===Array.isArray(
h)}function O(M,h,r,u){if(Array.isArray(M))return{type:"array"};if(!(0,$.OW)(M))return{type:typeof M};const C=Object.keys(M),p=C.length<=a&&C.every(K=>f.test(K)&&!E(K,r)),w=(0,$.D7)(h),A=Object.entries(
M).filter(([K])=>p&&u<=m&&K in w);if(A.length===0)return{type:"object"};const W=A.filter(([K,G])=>c(G,w[K])).map(([K,G])=>[K,O(G,w[K],r,u+1)]);return{type:"object",required:A.map(([K])=>K),properties:Object.
fromEntries(W)}}function S(M,h,r,u){const C=W=>(/^[\s#]*(.*)/.exec(W)?.[1]??"").split(" ",T),p=C(h),w=new Set(Object.values(r).map(String)),A=[];for(const W of C(M)){const K=W.replace(/[.,:!?]$/,""),G=A.
some(V=>V.endsWith(":")||n.test(V)),F=I.test(W)&&!G&&!l.test(K.toLowerCase())&&!E(K,u);if(W!==p[A.length]||!(F||w.has(K)))break;A.push(W)}return A.length>1||A[0]?.endsWith(":")?A.join(" "):void 0}function E(M,h){
const r=[(0,y.hostname)(),...Object.values(h)].map(u=>u?.toLowerCase());return M in h||r.some(u=>u===M.toLowerCase()||u?.startsWith(`${M.toLowerCase()} `))}}),11514:((Z,R,e)=>{e.d(R,{W:()=>m});var y=e(
76760),b=e(65328),D=e(51917),$=e(11816);function m(a,T,I){const f=[a.command??"",...a.args,a.url??""],l=[...f,...Object.values(a.headers)],n=p=>l.some(w=>p.length<12?w===p:w.includes(p)),O=[...Object.
entries(a.headers).flatMap(([p,w])=>(0,b.n0)(p)?[w.replace(/^(?:bearer|basic|token) +/i,"")]:(0,b.o0)({[p]:w})),...(0,b.T_)(f),...(0,b.o0)(I).filter(n)].filter(p=>p&&!p.includes("${")).sort((p,w)=>w.length-
p.length),S={},E=[],M=p=>{const w=Object.entries({...I,...S}).find(([,W])=>W===p)?.[0],A=w??`SERVER_SECRET_${Object.keys(S).length+1}`;return w||E.push(`A secret was written as \${${A}}. Set that vari\
able, or put it in .env, before you run.`),S[A]=p,`\${${A}}`},h=new RegExp(O.map(p=>p.length<6?`(?<=^| )${(0,$.$)(p)}$`:(0,$.$)(p)).join("|")||"(?!)","g"),r=p=>{const[,w,A=""]=/^(--?[\w-]+=)(.+)$/s.exec(
p)??[];if(w)return w+r(A);if(!(0,y.isAbsolute)(p))return p;const W=(0,y.relative)(T,p);return W.split(y.sep)[0]!==".."&&!(0,y.isAbsolute)(W)?W===""?".":`./${W.replaceAll(y.sep,"/")}`:(E.push(`${p} is \
outside this project, so CI may not have it. For a folder to work in, use "{{tmp}}".`),p)},u=a.command===process.execPath?"node":a.command;return{spec:(0,D.oS)({...a,command:u},p=>r(p.replace(h,M))),variables:S,
notes:E}}}),54114:((Z,R,e)=>{e.d(R,{EY:()=>l,Ef:()=>a,H9:()=>$,OM:()=>f,Ze:()=>m,hr:()=>T});var y=e(38815);function b(n,_){const c=new y.yo(n,{aliasDuplicateObjects:!1});return c.commentBefore=_?.replace(
/^/gm," ")??null,(0,y.YR)(c,{Seq(O,S){const E=S.toJSON();S.flow=E.every(M=>typeof M!="object")&&E.join().length<80},Map(O,S){S.flow=S.items.length===1&&typeof S.get("type")=="string"}}),c.toString({lineWidth:0,
nullStr:"",flowCollectionPadding:!0}).replace(/\[ (.*) \]$/gm,"[$1]")}const D=n=>Object.keys(n).length>0?n:void 0;function $({command:n,args:_,env:c,url:O,headers:S}){const E={command:n,args:D(_),env:D(
c),url:O,headers:D(S)};return Object.fromEntries(Object.entries(E).filter(([,M])=>M!==void 0))}function m({server:n,definition:_,fixtures:c,setup:O,canProbe:S}){const E=[...S?["probe calls every tool \
in a sandbox, with made-up keys and no network."]:[],"isolation: auto lets the cases that only read share one server process.","setup builds the base commit, for a comparison when no run of it is stor\
ed."],M=_&&{[n]:_};return b({servers:M,server:n,fixtures:c,probe:S||void 0,isolation:"auto",setup:O},E.join(`
`))}function a({name:n,kind:_,target:c,input:O,expect:S,draft:E},M,h=[]){const r={id:_==="resource"?"read":"call",[_]:c,input:D(O),expect:D(S)},u=E&&`${E}
To finish it, add what you expect, such as "expect: { output_contains: \u2026 }", and remove "draft".`;return b({name:n,server:M,needs_env:D(h),draft:E?!0:void 0,steps:[r]},u)}const T="org/mcp-eval-ac\
tion@v1",I={name:"Prepare the sandbox",run:["sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap",`sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
`].join(`
`)};function f(n){return/^GITHUB_(?!TOKEN$)/i.test(n)?`MCP_${n}`:n}function l({branch:n,folder:_,toolchain:c,secrets:O,inputs:S}){const E=_?{"working-directory":_}:{},M=Object.entries({...E,...S}).filter(
([,u])=>u),h=Object.fromEntries(O.map(u=>[u,`\${{ secrets.${f(u)} }}`])),r=[{uses:"actions/checkout@v7",with:{"persist-credentials":!1}},...c.steps,I,...c.setup?[{run:c.setup,...E}]:[],{uses:T,with:M.
length>0?Object.fromEntries(M):void 0,env:O.length>0?h:void 0}];return b({name:_?`MCP evals (${_})`:"MCP evals",on:{pull_request:{types:["opened","synchronize","reopened","labeled","unlabeled"]},merge_group:null,
push:{branches:[n]}},permissions:{actions:"read",contents:"read","pull-requests":"write"},jobs:{evals:{"runs-on":"ubuntu-latest",steps:r}}})}}),68445:((Z,R,e)=>{e.d(R,{y:()=>$});var y=e(73024),b=e(78552);
const D=1;function $(m){const a=(0,y.fstatSync)(D);if(process.stdout.isTTY||!(a.isFile()||a.isCharacterDevice())){process.stdout.write(m);return}try{(0,y.writeFileSync)(D,m)}catch(T){throw new b.eb(`C\
annot write the output: ${(0,b.bD)(T)}`)}}}),26831:((Z,R,e)=>{e.d(R,{N:()=>T,w:()=>a});var y=e(46384),b=e(72932),D=e(85229),$=e(78552),m=e(10765);function a(f){const l=(0,b.P$)((n,_)=>(0,m.WV)(f,n,_));
return(0,y.openProject)({cwd:process.cwd(),env:process.env,config:f.config,overrides:l})}async function T([f,...l],{url:n,server:_,header:c=[]},{cwd:O,config:S}){const E=f!==void 0||n!==void 0;if(E&&_!==
void 0)throw new $.eb("Give either --server, or a command or --url, not both.");if(c.length>0&&n===void 0)throw new $.eb("--header needs --url.");if(E)return{command:f,args:l,url:n,env:{},headers:Object.
fromEntries(c.map(I))};if(_!==void 0)return(0,D.Fm)(_,O,S);if(typeof S.server=="object")return S.server;const[M,...h]=S.servers;if(M&&h.length===0)return M;throw new $.eb("Say which server: -- COMMAND\
 [ARGS\u2026], --url URL or --server NAME.")}function I(f){const[,l,n]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(f)??[];if(l===void 0||n===void 0)throw new $.eb('--header must be "Name: value", in quotes.');
return[l,n]}}),84980:((Z,R,e)=>{e.d(R,{R8:()=>a,Rh:()=>T,cv:()=>m});var y=e(39798),b=e(12563),D=e(6667),$=e(68445);function m(I){(0,$.y)(`${(0,D.F0)(I)}
`)}function a(I){T({type:"notice",message:I})}function T(I){const f=(0,b.o)(I,(0,y.cE)(process.stderr));f!==void 0&&process.stderr.write(`${f}
`)}}),27859:((Z,R,e)=>{e.d(R,{j:()=>y});const y={"date-time":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"\
00000000-0000-4000-8000-000000000000"}}),64997:((Z,R,e)=>{e.d(R,{P1:()=>a,XP:()=>$,_L:()=>T,be:()=>I});var y=e(59553),b=e(12315);const D=8;function $(f,l,n=0){if(!(0,y.OW)(f)||n>D)return[{}];const{$ref:_,
allOf:c,anyOf:O,oneOf:S,...E}=f,M=[..._===void 0?[]:[(0,b.c)(l,_)],...(0,y.Of)(c)],h=w=>$(w,l,n+1),p=[...M.map(h),(0,y.Of)(O??S).slice(0,12).flatMap(h)].filter(w=>w.length>0).reduce((w,A)=>w.flatMap(W=>A.
map(K=>m(K,W))).slice(0,12),[E]).flatMap(w=>Array.isArray(w.type)?w.type.map(A=>({...w,type:A})):[w]).filter(({type:w,not:A,const:W})=>w!=="null"&&W!==null&&!((0,y.OW)(A)&&Object.keys(A).length===0));
return p.length>0?p:[{const:null}]}function m(f,l){const n={...a(l),...a(f)};return{...f,...l,...Object.keys(n).length>0&&{properties:n},required:[...new Set([...(0,y.Of)(f.required),...(0,y.Of)(l.required)])]}}
function a({properties:f}){return(0,y.D7)(f)}function T(f){return typeof f.type=="string"?f.type:f.properties?"object":f.items?"array":["number","boolean"].find(l=>typeof f.default===l)??"string"}function I(f){
const l=(O,S)=>typeof O=="number"?O:S,[n,_]=[l(f.exclusiveMinimum,-1/0),l(f.exclusiveMaximum,1/0)],c=f.type==="integer"?1:Math.min(1,(Math.min(_,l(f.maximum,1/0))-Math.max(n,l(f.minimum,-1/0)))/4);return[
Math.max(l(f.minimum,-1/0),n+c),Math.min(l(f.maximum,1/0),_-c)]}}),14439:((Z,R,e)=>{e.d(R,{NT:()=>$,b6:()=>T,bl:()=>I,tZ:()=>f});var y=e(73024),b=e(76760),D=e(59553);function $(l,n){const _=()=>{const O=n.
flatMap(S=>m(S).map(E=>(0,b.join)(S,E)));return new Map([...l,...O].map(S=>[S,a(S)]))},c=_();return()=>{const O=_();return[...c.keys(),...O.keys()].find(S=>c.get(S)!==O.get(S))}}function m(l){return(0,y.
existsSync)(l)&&(0,y.statSync)(l).isDirectory()?(0,y.readdirSync)(l).filter(_=>_!=="__pycache__"):[]}function a(l){if(!(0,y.existsSync)(l))return"";const n=(0,y.statSync)(l);return n.isFile()?`${n.ino}\
 ${n.size} ${n.mtimeMs}`:m(l).join("/")}const T=l=>(0,y.existsSync)(l)?(0,y.readFileSync)(l,"utf8"):"";function I(l,n){return["requirements.txt","poetry.lock","uv.lock","Pipfile.lock","environment.yml"].
some(c=>T((0,b.join)(l,c))!==T((0,b.join)(n,c)))}function f(l){const n=E=>T((0,b.join)(l,E)),_=(E,M)=>Array.from(n(E).matchAll(M),([,h=""])=>h),c=(0,D.qF)(n("package.json")),{bin:O,name:S}=(0,D.D7)(c);
return[...(0,D.OW)(O)?Object.keys(O):O?[(0,b.basename)(String(S))]:[],..._("Cargo.toml",/^name\s*=\s*"(.+?)"/gm),..._("go.mod",/^module\s+(?:\S+?\/)*?([^/\s]+)(?:\/v\d+)?\s*$/gm),...["cmd","src/bin","\
crates"].flatMap(E=>m((0,b.join)(l,E)).map(M=>(0,b.parse)(M).name)),..._("pyproject.toml",/^"?([\w.-]+)"?\s*=\s*"[\w.]+:[\w.]+"/gm)].filter(E=>/^\w[\w.+-]*$/.test(E))}}),22557:((Z,R,e)=>{e.d(R,{C:()=>f});
var y=e(91307),b=e(2657),D=e(27851),$=e(56247),m=e(31589),a=e(78552),T=e(46384),I=e(39201);async function f(l,n,_,c){const O={...l.config,servers:[n]},E=(0,y.n)({fixtures:[],selected:[],config:O,variables:l.
variables,captureIdle:!0}).idle[0],{fixtures:M}=await(0,T.loadFixtures)(l).catch(()=>({fixtures:[]})),h=(0,I.s)(l,M,[n]),r=(F,V)=>{throw _?.throwIfAborted(),new a.eb([h.text((0,a.bD)(F)),(0,b.RB)(V,h)].
filter(Boolean).join(`
`))},u={...l.settings,probe:!1},C={...l,settings:u,env:(0,I.D)(l,M),redactor:h,signal:_},p={fixture:(0,m.DI)(E.id),servers:[E]},{surroundings:w,close:A}=await(0,$.E)(p,C,{client:c}).catch(F=>r(F,"")),
W=async()=>{const{spec:F,problems:V}=w.secrets?E.expand(w.secrets.variables):E;if(V.length>0)throw new Error(V.join(`
`));return(0,D.UD)(F,C,w)},{connection:K,log:G}=await W().catch(async F=>(await A(),r(F,F instanceof D.D4?F.log:"")));return{...K,redactor:h,upstream:w.upstream,contract:F=>K.contract(F).catch(V=>r(V,
G())),close:()=>K.close().finally(A)}}}),85810:((Z,R,e)=>{e.d(R,{e:()=>$,n:()=>D});var y=e(72932),b=e(39201);function D(m,a){const{options:T,settings:I}=m,{history_dir:f,db:l,setup:n,..._}=T.overrides??
{},c=a.state==="found"?a.record:void 0,O=c?.commit&&!c.dirty?{base:c.commit.slice(0,12),setup:T.overrides?.setup}:{baseline:c?.run_id},S={config:T.config,..._,...O},E=Object.entries(S).flatMap(([M,h])=>{
if(M==="probe")return h?"--probe":"--no-probe";const r=M==="fixtures"?I.fixtures:String(h)||"none";return h===void 0?[]:[`--${(0,y.fS)(M)}`,$(r)]});return(0,b.s)(m).text(["mcp-eval run",...E].join(" "))}
function $(m){return/^[\w./:=,@+-]+$/.test(m)?m:`'${m.replaceAll("'",String.raw`'\''`)}'`}}),39798:((Z,R,e)=>{e.d(R,{$b:()=>S,XG:()=>_,Yj:()=>E,cE:()=>n,qV:()=>l,wh:()=>c,y9:()=>M});var y=e(57975),b=e(
6667),D=e(84097);const $={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},m=60,a=25,T=200,I=10,f=100,l=(h,r)=>r;function n(h){const{FORCE_COLOR:r}=process.env;return r===void 0?h.isTTY===
!0&&h.hasColors():!/^(?:0|false)$/.test(r)}function _(h){return h?(r,u)=>(0,y.styleText)($[r],u,{validateStream:!1}):l}function c(h,r){return h.map(u=>{const C=(0,b.jQ)((0,D.Cp)(u));return typeof u=="\
string"?C:r("name"in u?"strong":"quiet",C)}).join("")}function O(h){return h.map(r=>`  ${r}`)}function S(h,r){const u=h.map(p=>p.map(w=>c(w,l))),C=(u[0]??[]).map((p,w)=>Math.max(...u.map(A=>A[w]?.length??
0)));return u.map((p,w)=>{const A=p.map((W,K)=>W.padEnd(C[K]??0)).join("   ");return w===0?r("quiet",A.trimEnd()):A.trimEnd()})}function E(h,r){switch(h.kind){case"text":return[c(h.text,r)];case"table":
return O(S(h.rows,r));case"code":return(0,D.TV)(h,m).map(u=>`${r("quiet","\u2502")} ${u}`);case"file":{const u=(0,D.c0)(h);return u.length<=a&&u.every(p=>p.length<=T)?[r("quiet",`${h.title}:`),...O(u)]:
[r("quiet",`${h.title}: in the JSON and HTML reports.`)]}case"diff":return O((0,D.TV)(h,m).map(u=>{const C=(0,D.gG)(u);return C?r(C,u):u}))}}function M({title:h,tone:r,folded:u,items:C},p){const w=C.slice(
0,u?I:f),A=w.flatMap((W,K)=>{const G=(W.details?.()??[]).flatMap(V=>E(V,p)),F=G.length>0&&K<w.length-1?[""]:[];return[...O([c(W.title,p),...O(G)]),...F]});return w.length<C.length&&A.push(p("quiet",` \
 and ${C.length-w.length} more, which --format html lists`)),[p(r,u?h:p("strong",h)),...A]}}),12563:((Z,R,e)=>{e.d(R,{o:()=>m});var y=e(50110),b=e(39798),D=e(6667),$=e(88519);function m(a,T){const I=(0,b.
XG)(T);if(a.type==="notice")return I("warn",(0,D.F0)(a.message));if(a.type==="run-started")return a.total>1?I("quiet",`Running ${(0,y.U9)(a.total,"case")}`):void 0;const{result:f,done:l,total:n}=a,{mark:_,
tone:c,word:O}=$.f[f.status],S=[...c==="good"?[]:[O],...(0,$.PC)(f),(0,$.p0)(f.duration_ms)],E=I("quiet",`${String(l).padStart(String(n).length)}/${n}`),M=(0,b.wh)([f.case_name],I);return(0,D.pq)(`${I(
c,_)} ${E} ${M} ${I("quiet",`(${S.join(", ")})`)}`)}}),6667:((Z,R,e)=>{e.d(R,{F0:()=>I,jQ:()=>a,pq:()=>T});var y=e(59553);const b=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
D=String.raw`\p{Default_Ignorable_Code_Point}`,$=new RegExp(String.raw`^([\t\p{Zs}${D}]*:)(?=${D}*:.*:${D}*:)`,"gmu"),m=new RegExp(String.raw`(#${D}*#${D}*(?:vso)?)\[`,"gu");function a(f){return f.replace(
b,l=>l==="\r"?"\\r":(0,y.Vg)(l))}function T(f){return f.replace($,"$1\\").replace(m,"$1\\[")}function I(f){return T(a(f.replaceAll(`\r
`,`
`)))}}),84097:((Z,R,e)=>{e.d(R,{Cp:()=>a,TV:()=>S,Xe:()=>I,c0:()=>E,gG:()=>h,m8:()=>n,n8:()=>f,wW:()=>l});var y=e(50110),b=e(6667);const D=2e3,$=200,m=500;function a(r){return typeof r=="string"?T(r,D):
"name"in r?T(r.name,$):T(r.place,m)}function T(r,u){return(0,y.$Q)(r,u).replace(/\r?\n|\t/g," ")}function I(r){return r.flatMap(u=>typeof u!="string"?[{text:a(u),code:!0}]:a(u).split(/`([^`]+)`/).map(
(C,p)=>({text:C,code:p%2===1})))}function f(...r){return{kind:"text",text:r}}function l(r,u){const[C="",...p]=u.trim().split(/\r?\n/),w=p.length>0?[{kind:"code",text:p.join(`
`)}]:[];return[f(...r,C),...w]}function n(r,u,C,p){return{title:(0,y.U9)(r.length,C,p),tone:u,folded:u==="good"||u==="quiet",items:r}}const _=500;function c(r,u){return r.kind==="diff"?0:r.tail?u:Math.
floor(u/2)}function O(r,u){return r.length<=u?r:`\u2026${r.slice(-u).replace(/^[\udc00-\udfff]/,"")}`}function S(r,u){const C=r.text.replace(/\n$/,"").split(r.kind==="code"?/\r?\n/:`
`),p=C.length-u;p>1&&C.splice(u-c(r,u),p,`\u2026 ${p} lines left out`);const w=r.kind==="diff"?[`@@ -${r.from} +${r.to} @@`]:[],A=r.kind==="code"&&r.tail?O:y.$Q;return[...w,...C.map(W=>(0,b.jQ)(A(W,_)))]}
function E({text:r}){return r.trimEnd().split(`
`).map(b.jQ)}const M={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function h(r){return M[r.charAt(0)]}}),88519:((Z,R,e)=>{e.d(R,{Ej:()=>T,Fb:()=>$,PC:()=>b,WR:()=>f,f:()=>y,fN:()=>I,p0:()=>a,t2:()=>D,
x8:()=>l});const y={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function b({mode:n,reused:_,trials:c}){const O=[];return n==="simulation"&&O.push("simulated"),n==="transcript"&&O.push("recorded transcrip\
t"),_&&O.push("reused answers"),c&&c.total>1&&O.push(`${c.passed} of ${c.total} trials passed, ${c.required} required`),O}function D(n,..._){const c=[..._,...b(n)];return[{name:n.case_name},c.length>0?
` (${c.join(", ")})`:""]}function $(n,_){return[{name:n}," \u203A ",{name:_}]}function m(n,_){return Number(n.toFixed(_))}function a(n){return n<999.5?`${Math.round(n)} ms`:`${m(n/1e3,1)} s`}function T(n){
return n<1e3?`${n} B`:`${m(n/1e3,1)} kB`}function I(n){return String(m(n,3))}function f(n){return`${m(n*100,1)} points`}function l(n,_=String){return n===0?"":`${n>0?"+":"\u2212"}${_(Math.abs(n))}`}}),
99890:((Z,R,e)=>{e.d(R,{P:()=>D,j:()=>b});var y=e(48161);class b extends Error{exitCode;constructor(m){super(`Stopped by ${m}`),this.exitCode=128+y.constants.signals[m]}}function D(){const $=new AbortController;
for(const m of["SIGINT","SIGTERM","SIGHUP"])process.on(m,()=>{const a=new b(m);$.signal.aborted&&process.exit(a.exitCode),$.abort(a)});return $.signal}}),73102:((Z,R,e)=>{e.d(R,{w$:()=>a});var y=e(88532),
b=e(56985),D=e(43759),$=e(94343);const m=y.xI("ZodMiniISODateTime",(c,O)=>{b.Ko.init(c,O),$.zUr.init(c,O)});function a(c){return D.G1(m,c)}const T=null;function I(c){return core._isoDate(T,c)}const f=null;
function l(c){return core._isoTime(f,c)}const n=null;function _(c){return core._isoDuration(n,c)}})};
