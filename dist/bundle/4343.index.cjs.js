"use strict";exports.id=4343,exports.ids=[4343],exports.modules={43759:((nn,we,H)=>{H.d(we,{$O:()=>ne,$S:()=>kn,Af:()=>it,Au:()=>sn,Be:()=>ue,Bj:()=>W,Ct:()=>F,Dl:()=>Me,E4:()=>on,ER:()=>Ne,Eb:()=>_e,F7:()=>x,FO:()=>Wn,
Fk:()=>cn,Fn:()=>ce,G1:()=>P,G8:()=>Ce,GZ:()=>zn,HL:()=>he,Hi:()=>Zn,Il:()=>Ke,Jf:()=>an,Jg:()=>He,K2:()=>Dn,KA:()=>Qe,KB:()=>$e,Kn:()=>M,L4:()=>bn,LK:()=>J,MB:()=>ot,Mu:()=>E,NC:()=>Xe,Nd:()=>yn,Ny:()=>le,
OC:()=>vn,P:()=>Te,Pw:()=>N,R8:()=>G,Rl:()=>h,T2:()=>En,TL:()=>An,Tx:()=>Je,UI:()=>$n,Uy:()=>Q,W7:()=>Ue,WN:()=>Se,YA:()=>In,YY:()=>De,Zm:()=>Re,_L:()=>Mn,_z:()=>te,aC:()=>Ae,aZ:()=>b,bR:()=>Oe,bS:()=>je,
cU:()=>re,d$:()=>ee,dR:()=>Tn,dZ:()=>xn,db:()=>y,ej:()=>un,em:()=>Fe,f2:()=>O,fI:()=>Fn,fU:()=>Gn,fs:()=>X,g6:()=>de,gP:()=>L,hH:()=>Un,ii:()=>rn,jw:()=>gn,lo:()=>fn,m9:()=>Be,mI:()=>dn,nA:()=>ve,pY:()=>fe,
q0:()=>Vn,qF:()=>Ln,qG:()=>B,qm:()=>Le,rk:()=>d,rt:()=>ie,sw:()=>Ze,tB:()=>oe,vL:()=>wn,vN:()=>Ie,wA:()=>C,xY:()=>ln,z$:()=>tn});var w=H(44890),p=H(29396),T=H(56985),m=H(54723);function S(u){return u.
checks&&(u.checks=[...u.checks]),u}function h(u,f){return new u(S({type:"string",...m.A2(f)}))}function ae(u,f){return new u(S({type:"string",coerce:!0,...util.normalizeParams(f)}))}function E(u,f){return new u(
{type:"string",format:"email",check:"string_format",abort:!1,...m.A2(f)})}function oe(u,f){return new u({type:"string",format:"guid",check:"string_format",abort:!1,...m.A2(f)})}function ue(u,f){return new u(
{type:"string",format:"uuid",check:"string_format",abort:!1,...m.A2(f)})}function ve(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...m.A2(f)})}function fe(u,f){
return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...m.A2(f)})}function C(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",
...m.A2(f)})}function ce(u,f){return new u({type:"string",format:"url",check:"string_format",abort:!1,...m.A2(f)})}function Ae(u,f){return new u({type:"string",format:"emoji",check:"string_format",abort:!1,
...m.A2(f)})}function Me(u,f){return new u({type:"string",format:"nanoid",check:"string_format",abort:!1,...m.A2(f)})}function X(u,f){return new u({type:"string",format:"cuid",check:"string_format",abort:!1,
...m.A2(f)})}function W(u,f){return new u({type:"string",format:"cuid2",check:"string_format",abort:!1,...m.A2(f)})}function F(u,f){return new u({type:"string",format:"ulid",check:"string_format",abort:!1,
...m.A2(f)})}function N(u,f){return new u({type:"string",format:"xid",check:"string_format",abort:!1,...m.A2(f)})}function te(u,f){return new u({type:"string",format:"ksuid",check:"string_format",abort:!1,
...m.A2(f)})}function le(u,f){return new u({type:"string",format:"ipv4",check:"string_format",abort:!1,...m.A2(f)})}function ne(u,f){return new u({type:"string",format:"ipv6",check:"string_format",abort:!1,
...m.A2(f)})}function G(u,f){return new u({type:"string",format:"mac",check:"string_format",abort:!1,...m.A2(f)})}function Q(u,f){return new u({type:"string",format:"cidrv4",check:"string_format",abort:!1,
...m.A2(f)})}function L(u,f){return new u({type:"string",format:"cidrv6",check:"string_format",abort:!1,...m.A2(f)})}function ie(u,f){return new u({type:"string",format:"base64",check:"string_format",
abort:!1,...m.A2(f)})}function re(u,f){return new u({type:"string",format:"base64url",check:"string_format",abort:!1,...m.A2(f)})}function $e(u,f){return new u({type:"string",format:"e164",check:"stri\
ng_format",abort:!1,...m.A2(f)})}function Ie(u,f){return new u({type:"string",format:"credit_card",check:"string_format",abort:!1,...m.A2(f)})}function b(u,f){return new u({type:"string",format:"iban",
check:"string_format",abort:!1,...m.A2(f)})}function d(u,f){return new u({type:"string",format:"jwt",check:"string_format",abort:!1,...m.A2(f)})}const I={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};
function P(u,f){return new u({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...m.A2(f)})}function y(u,f){return new u({type:"string",format:"date",check:"stri\
ng_format",...m.A2(f)})}function M(u,f){return new u({type:"string",format:"time",check:"string_format",precision:null,...m.A2(f)})}function O(u,f){return new u({type:"string",format:"duration",check:"\
string_format",...m.A2(f)})}function x(u,f){return new u(S({type:"number",checks:[],...m.A2(f)}))}function B(u,f){return new u(S({type:"number",coerce:!0,checks:[],...m.A2(f)}))}function J(u,f){return new u(
{type:"number",check:"number_format",abort:!1,format:"safeint",...m.A2(f)})}function he(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"float32",...m.A2(f)})}function de(u,f){return new u(
{type:"number",check:"number_format",abort:!1,format:"float64",...m.A2(f)})}function Ze(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"int32",...m.A2(f)})}function Te(u,f){return new u(
{type:"number",check:"number_format",abort:!1,format:"uint32",...m.A2(f)})}function Mn(u,f){return new u({type:"boolean",...m.A2(f)})}function Ve(u,f){return new u({type:"boolean",coerce:!0,...util.normalizeParams(
f)})}function tn(u,f){return new u({type:"bigint",...m.A2(f)})}function mn(u,f){return new u({type:"bigint",coerce:!0,...util.normalizeParams(f)})}function He(u,f){return new u({type:"bigint",check:"b\
igint_format",abort:!1,format:"int64",...m.A2(f)})}function rn(u,f){return new u({type:"bigint",check:"bigint_format",abort:!1,format:"uint64",...m.A2(f)})}function Ue(u,f){return new u({type:"symbol",
...m.A2(f)})}function on(u,f){return new u({type:"undefined",...m.A2(f)})}function gn(u,f){return new u({type:"null",...m.A2(f)})}function Qe(u){return new u({type:"any"})}function Fe(u){return new u(
{type:"unknown"})}function Ce(u,f){return new u({type:"never",...m.A2(f)})}function vn(u,f){return new u({type:"void",...m.A2(f)})}function De(u,f){return new u({type:"date",...m.A2(f)})}function Pn(u,f){
return new u({type:"date",coerce:!0,...util.normalizeParams(f)})}function bn(u,f){return new u({type:"nan",...m.A2(f)})}function sn(u,f){return new w.sm({check:"less_than",...m.A2(f),value:u,inclusive:!1})}
function Re(u,f){return new w.sm({check:"less_than",...m.A2(f),value:u,inclusive:!0})}function Je(u,f){return new w.J_({check:"greater_than",...m.A2(f),value:u,inclusive:!1})}function Le(u,f){return new w.
J_({check:"greater_than",...m.A2(f),value:u,inclusive:!0})}function Xe(u){return Je(0,u)}function Oe(u){return sn(0,u)}function un(u){return Re(0,u)}function $n(u){return Le(0,u)}function Zn(u,f){return new w.
Jk({check:"multiple_of",...m.A2(f),value:u})}function wn(u,f){return new w.j2({check:"max_size",...m.A2(f),maximum:u})}function yn(u,f){return new w.PH({check:"min_size",...m.A2(f),minimum:u})}function ee(u,f){
return new w.e2({check:"size_equals",...m.A2(f),size:u})}function _e(u,f){return new w.Yk({check:"max_length",...m.A2(f),maximum:u})}function Be(u,f){return new w.Kk({check:"min_length",...m.A2(f),minimum:u})}
function In(u,f){return new w.RM({check:"length_equals",...m.A2(f),length:u})}function cn(u,f){return new w.DG({check:"string_format",format:"regex",...m.A2(f),pattern:u})}function Un(u){return new w.
NI({check:"string_format",format:"lowercase",...m.A2(u)})}function Ln(u){return new w.kH({check:"string_format",format:"uppercase",...m.A2(u)})}function Tn(u,f){return new w.Tt({check:"string_format",
format:"includes",...m.A2(f),includes:u})}function kn(u,f){return new w.J({check:"string_format",format:"starts_with",...m.A2(f),prefix:u})}function Ne(u,f){return new w.E6({check:"string_format",format:"\
ends_with",...m.A2(f),suffix:u})}function an(u,f,k){return new w.XF({check:"property",property:u,schema:f,...m.A2(k)})}function En(u,f){return new w.nJ({check:"properties",shape:u,...m.A2(f)})}function zn(u,f){
return new w.sj({check:"mime_type",mime:u,...m.A2(f)})}function je(u){return new w.v$({check:"overwrite",tx:u})}function fn(u){return je(f=>f.normalize(u))}function Se(){return je(u=>u.trim())}function Ke(){
return je(u=>u.toLowerCase())}function ln(){return je(u=>u.toUpperCase())}function An(){return je(u=>m.Yv(u))}function xn(u,f,k){return new u({type:"array",element:f,...m.A2(k)})}function Yn(u,f,k){return new u(
{type:"union",options:f,...util.normalizeParams(k)})}function s(u,f,k){return new u({type:"union",options:f,inclusive:!1,...util.normalizeParams(k)})}function a(u,f,k,q){return new u({type:"union",options:k,
discriminator:f,...util.normalizeParams(q)})}function _(u,f,k){return new u({type:"intersection",left:f,right:k})}function v(u,f,k,q){const me=k instanceof schemas.$ZodType,ge=me?q:k,Ye=me?k:null;return new u(
{type:"tuple",items:f,rest:Ye,...util.normalizeParams(ge)})}function D(u,f,k,q){return new u({type:"record",keyType:f,valueType:k,...util.normalizeParams(q)})}function K(u,f,k,q){return new u({type:"m\
ap",keyType:f,valueType:k,...util.normalizeParams(q)})}function Pe(u,f,k){return new u({type:"set",valueType:f,...util.normalizeParams(k)})}function ye(u,f,k){const q=Array.isArray(f)?Object.fromEntries(
f.map(me=>[me,me])):f;return new u({type:"enum",entries:q,...util.normalizeParams(k)})}function Ee(u,f,k){return new u({type:"enum",entries:f,...util.normalizeParams(k)})}function Cn(u,f,k){return new u(
{type:"literal",values:Array.isArray(f)?f:[f],...util.normalizeParams(k)})}function Dn(u,f){return new u({type:"file",...m.A2(f)})}function qn(u,f){return new u({type:"transform",transform:f})}function et(u,f){
return new u({type:"optional",innerType:f})}function Bn(u,f){return new u({type:"nullable",innerType:f})}function nt(u,f,k){return new u({type:"default",innerType:f,get defaultValue(){return typeof k==
"function"?k():util.shallowClone(k)}})}function at(u,f,k){return new u({type:"nonoptional",innerType:f,...util.normalizeParams(k)})}function ft(u,f){return new u({type:"success",innerType:f})}function lt(u,f,k){
return new u({type:"catch",innerType:f,catchValue:typeof k=="function"?k:util.constantCatch(k)})}function Kn(u,f,k){return new u({type:"pipe",in:f,out:k})}function Rn(u,f){return new u({type:"readonly",
innerType:f})}function tt(u,f,k){return new u({type:"template_literal",parts:f,...util.normalizeParams(k)})}function dt(u,f){return new u({type:"lazy",getter:f})}function rt(u,f){return new u({type:"p\
romise",innerType:f})}function Wn(u,f,k){const q=m.A2(k);return q.abort??(q.abort=!0),new u({type:"custom",check:"custom",fn:f,...q})}function Gn(u,f,k){return new u({type:"custom",check:"custom",fn:f,
...m.A2(k)})}function ot(u,f){const k=jn(q=>(q.addIssue=me=>{if(typeof me=="string")q.issues.push(m.sn(me,q.value,k._zod.def));else{const ge=me;ge.fatal&&(ge.continue=!1),ge.code??(ge.code="custom"),"\
input"in ge||(ge.input=q.value),ge.inst??(ge.inst=k),ge.continue??(ge.continue=!k._zod.def.abort),q.issues.push(m.sn(ge))}},u(q.value,q)),f);return k}function jn(u,f){const k=new w.QP({check:"custom",
...m.A2(f)});return k._zod.check=u,k}function Vn(u){const f=new w.QP({check:"describe"});return f._zod.onattach=[k=>{const q=p.fd.get(k)??{};p.fd.add(k,{...q,description:u})}],f._zod.check=()=>{},f}function dn(u){
const f=new w.QP({check:"meta"});return f._zod.onattach=[k=>{const q=p.fd.get(k)??{};p.fd.add(k,{...q,...u})}],f._zod.check=()=>{},f}function Fn(u,f){const k=m.A2(f);let q=k.truthy??["true","1","yes",
"on","y","enabled"],me=k.falsy??["false","0","no","off","n","disabled"];k.case!=="sensitive"&&(q=q.map(xe=>typeof xe=="string"?xe.toLowerCase():xe),me=me.map(xe=>typeof xe=="string"?xe.toLowerCase():xe));
const ge=new Set(q),Ye=new Set(me),On=u.Codec??T.YY,Hn=u.Boolean??T.sF,Sn=u.String??T.$v,Qn=new Sn({type:"string",error:k.error}),st=new Hn({type:"boolean",error:k.error}),pn=new On({type:"pipe",in:Qn,
out:st,transform:((xe,hn)=>{let qe=xe;return k.case!=="sensitive"&&(qe=qe.toLowerCase()),ge.has(qe)?!0:Ye.has(qe)?!1:(hn.issues.push({code:"invalid_value",expected:"stringbool",values:[...ge,...Ye],input:hn.
value,inst:pn,continue:!1}),{})}),reverseTransform:((xe,hn)=>xe===!0?q[0]||"true":me[0]||"false"),error:k.error});return pn._zod.bag.truthy=q,pn._zod.bag.falsy=me,pn._zod.bag.case=k.case??"insensitive",
pn}function it(u,f,k,q={}){const me=m.A2(q),ge={check:"string_format",type:"string",format:f,fn:typeof k=="function"?k:On=>k.test(On),...me};return k instanceof RegExp&&(ge.pattern=k),new u(ge)}}),44890:((nn,we,H)=>{
H.d(we,{DG:()=>N,E6:()=>Q,J:()=>G,J_:()=>oe,Jk:()=>ue,KH:()=>ve,Kk:()=>X,NI:()=>te,PH:()=>ce,QP:()=>m,RM:()=>W,Tt:()=>ne,XF:()=>ie,Yk:()=>Me,e2:()=>Ae,j2:()=>C,kH:()=>le,nJ:()=>re,ql:()=>F,sj:()=>$e,sm:()=>E,
uE:()=>fe,v$:()=>Ie});var w=H(88532),p=H(23908),T=H(54723);const m=w.xI("$ZodCheck",(b,d)=>{var I;b._zod??(b._zod={}),b._zod.def=d,(I=b._zod).onattach??(I.onattach=[])}),S=b=>{const d=b.value;return!T.
cl(d)&&d.size!==void 0},h=b=>{const d=b.value;return!T.cl(d)&&d.length!==void 0},ae={number:"number",bigint:"bigint",object:"date"},E=w.xI("$ZodCheckLessThan",(b,d)=>{m.init(b,d);const I=ae[typeof d.value];
b._zod.check=P=>{(d.inclusive?P.value<=d.value:P.value<d.value)||P.issues.push({origin:ae[typeof P.value]??I,code:"too_big",maximum:typeof d.value=="object"?d.value.getTime():d.value,input:P.value,inclusive:d.
inclusive,inst:b,continue:!d.abort})}}),oe=w.xI("$ZodCheckGreaterThan",(b,d)=>{m.init(b,d);const I=ae[typeof d.value];b._zod.check=P=>{(d.inclusive?P.value>=d.value:P.value>d.value)||P.issues.push({origin:ae[typeof P.
value]??I,code:"too_small",minimum:typeof d.value=="object"?d.value.getTime():d.value,input:P.value,inclusive:d.inclusive,inst:b,continue:!d.abort})}}),ue=w.xI("$ZodCheckMultipleOf",(b,d)=>{m.init(b,d),
b._zod.check=I=>{if(typeof I.value!=typeof d.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof I.value=="bigint"?d.value!==BigInt(0)&&I.value%d.value===BigInt(0):T.LG(
I.value,d.value)===0)||I.issues.push({origin:typeof I.value,code:"not_multiple_of",divisor:d.value,input:I.value,inst:b,continue:!d.abort})}}),ve=w.xI("$ZodCheckNumberFormat",(b,d)=>{m.init(b,d),d.format=
d.format||"float64";const I=d.format?.includes("int"),P=I?"int":"number",[y,M]=T.zH[d.format];b._zod.check=O=>{const x=O.value;if(I){if(!Number.isInteger(x)){O.issues.push({expected:P,format:d.format,
code:"invalid_type",continue:!1,input:x,inst:b});return}if(!Number.isSafeInteger(x)){x>0?O.issues.push({input:x,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe in\
teger range.",inst:b,origin:P,inclusive:!0,continue:!d.abort}):O.issues.push({input:x,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:b,origin:P,
inclusive:!0,continue:!d.abort});return}}x<y&&O.issues.push({origin:"number",input:x,code:"too_small",minimum:y,inclusive:!0,inst:b,continue:!d.abort}),x>M&&O.issues.push({origin:"number",input:x,code:"\
too_big",maximum:M,inclusive:!0,inst:b,continue:!d.abort})}}),fe=w.xI("$ZodCheckBigIntFormat",(b,d)=>{m.init(b,d);const[I,P]=T.NR[d.format];b._zod.check=y=>{const M=y.value;M<I&&y.issues.push({origin:"\
bigint",input:M,code:"too_small",minimum:I,inclusive:!0,inst:b,continue:!d.abort}),M>P&&y.issues.push({origin:"bigint",input:M,code:"too_big",maximum:P,inclusive:!0,inst:b,continue:!d.abort})}}),C=w.xI(
"$ZodCheckMaxSize",(b,d)=>{var I;m.init(b,d),(I=b._zod.def).when??(I.when=S),b._zod.check=P=>{const y=P.value;y.size<=d.maximum||P.issues.push({origin:T.fx(y),code:"too_big",maximum:d.maximum,inclusive:!0,
input:y,inst:b,continue:!d.abort})}}),ce=w.xI("$ZodCheckMinSize",(b,d)=>{var I;m.init(b,d),(I=b._zod.def).when??(I.when=S),b._zod.check=P=>{const y=P.value;y.size>=d.minimum||P.issues.push({origin:T.fx(
y),code:"too_small",minimum:d.minimum,inclusive:!0,input:y,inst:b,continue:!d.abort})}}),Ae=w.xI("$ZodCheckSizeEquals",(b,d)=>{var I;m.init(b,d),(I=b._zod.def).when??(I.when=S),b._zod.check=P=>{const y=P.
value,M=y.size;if(M===d.size)return;const O=M>d.size;P.issues.push({origin:T.fx(y),...O?{code:"too_big",maximum:d.size}:{code:"too_small",minimum:d.size},inclusive:!0,exact:!0,input:P.value,inst:b,continue:!d.
abort})}}),Me=w.xI("$ZodCheckMaxLength",(b,d)=>{var I;m.init(b,d),(I=b._zod.def).when??(I.when=h),b._zod.check=P=>{const y=P.value,M=y.length;if((typeof y=="string"&&M>d.maximum?T.O7(y):M)<=d.maximum)
return;const x=T.Rc(y);P.issues.push({origin:x,code:"too_big",maximum:d.maximum,inclusive:!0,input:y,inst:b,continue:!d.abort})}}),X=w.xI("$ZodCheckMinLength",(b,d)=>{var I;m.init(b,d),(I=b._zod.def).
when??(I.when=h),b._zod.check=P=>{const y=P.value,M=y.length;if((typeof y=="string"&&M>=d.minimum&&M<d.minimum*2?T.O7(y):M)>=d.minimum)return;const x=T.Rc(y);P.issues.push({origin:x,code:"too_small",minimum:d.
minimum,inclusive:!0,input:y,inst:b,continue:!d.abort})}}),W=w.xI("$ZodCheckLengthEquals",(b,d)=>{var I;m.init(b,d),(I=b._zod.def).when??(I.when=h),b._zod.check=P=>{const y=P.value,M=y.length,O=typeof y==
"string"&&M>=d.length&&M<=d.length*2?T.O7(y):M;if(O===d.length)return;const x=T.Rc(y),B=O>d.length;P.issues.push({origin:x,...B?{code:"too_big",maximum:d.length}:{code:"too_small",minimum:d.length},inclusive:!0,
exact:!0,input:P.value,inst:b,continue:!d.abort})}}),F=w.xI("$ZodCheckStringFormat",(b,d)=>{var I,P;m.init(b,d),d.pattern?(I=b._zod).check??(I.check=y=>{d.pattern.lastIndex=0,!d.pattern.test(y.value)&&
y.issues.push({origin:"string",code:"invalid_format",format:d.format,input:y.value,...d.pattern?{pattern:d.pattern.toString()}:{},inst:b,continue:!d.abort})}):(P=b._zod).check??(P.check=()=>{})}),N=w.
xI("$ZodCheckRegex",(b,d)=>{F.init(b,d),b._zod.check=I=>{d.pattern.lastIndex=0,!d.pattern.test(I.value)&&I.issues.push({origin:"string",code:"invalid_format",format:"regex",input:I.value,pattern:d.pattern.
toString(),inst:b,continue:!d.abort})}}),te=w.xI("$ZodCheckLowerCase",(b,d)=>{d.pattern??(d.pattern=p.lowercase),F.init(b,d)}),le=w.xI("$ZodCheckUpperCase",(b,d)=>{d.pattern??(d.pattern=p.uppercase),F.
init(b,d)}),ne=w.xI("$ZodCheckIncludes",(b,d)=>{m.init(b,d);const I=T.sD(d.includes),P=new RegExp(typeof d.position=="number"?`^.{${d.position},}${I}`:I);d.pattern=P,b._zod.check=y=>{y.value.includes(
d.includes,d.position)||y.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:d.includes,input:y.value,inst:b,continue:!d.abort})}}),G=w.xI("$ZodCheckStartsWith",(b,d)=>{m.init(
b,d);const I=new RegExp(`^${T.sD(d.prefix)}.*`);d.pattern??(d.pattern=I),b._zod.check=P=>{P.value.startsWith(d.prefix)||P.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:d.
prefix,input:P.value,inst:b,continue:!d.abort})}}),Q=w.xI("$ZodCheckEndsWith",(b,d)=>{m.init(b,d);const I=new RegExp(`.*${T.sD(d.suffix)}$`);d.pattern??(d.pattern=I),b._zod.check=P=>{P.value.endsWith(
d.suffix)||P.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:d.suffix,input:P.value,inst:b,continue:!d.abort})}});function L(b,d,I){b.issues.length&&d.issues.push(...T.lQ(
I,b.issues))}const ie=w.xI("$ZodCheckProperty",(b,d)=>{m.init(b,d),b._zod.check=I=>{const P=d.schema._zod.run({value:I.value[d.property],issues:[]},{});if(P instanceof Promise)return P.then(y=>L(y,I,d.
property));L(P,I,d.property)}}),re=w.xI("$ZodCheckProperties",(b,d)=>{m.init(b,d),T.jD(b,Symbol.iterator,function*(){yield b});let I;b._zod.check=P=>{if(P.value==null){P.issues.push({expected:"object",
code:"invalid_type",input:P.value,inst:b});return}I??(I=Reflect.ownKeys(d.shape).map(O=>[O,d.shape[O]]));const y=P.value;let M;for(const[O,x]of I){const B=x._zod.run({value:y[O],issues:[]},{});B instanceof
Promise?(M??(M=[]),M.push(B.then(J=>L(J,P,O)))):L(B,P,O)}if(M)return Promise.all(M).then(()=>{})}}),$e=w.xI("$ZodCheckMimeType",(b,d)=>{m.init(b,d);const I=new Set(d.mime);b._zod.check=P=>{I.has(P.value.
type)||P.issues.push({code:"invalid_value",values:d.mime,input:P.value.type,inst:b,continue:!d.abort})}}),Ie=w.xI("$ZodCheckOverwrite",(b,d)=>{m.init(b,d),b._zod.check=I=>{I.value=d.tx(I.value)}})}),88532:((nn,we,H)=>{
H.d(we,{$W:()=>fe,GT:()=>oe,cV:()=>ue,cr:()=>ve,tm:()=>T,xI:()=>ae});var w=H(54723),p;const T=Object.freeze({status:"aborted"}),m={value:void 0,enumerable:!1};let S="captureStackTrace"in Error?Error:null;
function h(C){const ce=S;if(ce){const Ae=ce.stackTraceLimit;if(typeof Ae=="number"){try{ce.stackTraceLimit=0}catch{return S=null,new C}try{return new C}finally{ce.stackTraceLimit=Ae}}}return new C}function ae(C,ce,Ae,Me){
const X={};function W(Q){this.def=Q,this.constr=G,this.traits=new Set}W.prototype=X;const F=Ae,N=F&&new WeakSet;function te(Q,L){if(Q._zod){if(Q._zod.traits.has(C))return}else{m.value=new W(L);try{Object.
defineProperty(Q,"_zod",m)}finally{m.value=void 0}}if(Q._zod.traits.add(C),ce(Q,L),N){const re=Object.getPrototypeOf(Q),$e=Q._zod.constr.prototype;let Ie=re;for(;Ie&&Ie!==$e;)Ie=Object.getPrototypeOf(
Ie);const b=Ie??re;N.has(b)||(N.add(b),(0,w.ol)(b,F))}const ie=G.prototype;for(const re in ie)Object.prototype.hasOwnProperty.call(ie,re)&&(re in Q||(Q[re]=ie[re].bind(Q)))}const le=Me?.Parent??Object;
class ne extends le{}Object.defineProperty(ne,"name",{value:C});function G(Q){const L=Me?.Parent?h(ne):this;te(L,Q);const ie=L._zod.deferred;if(ie){for(const $e of ie)$e();L._zod.deferred=void 0}const re=globalThis.
__zod_globalConfig?.postProcessor;return re&&re(L),L}return Object.defineProperty(G,"init",{value:te}),Object.defineProperty(G,Symbol.hasInstance,{value:Q=>Me?.Parent&&Q instanceof Me.Parent?!0:Q?._zod?.
traits?.has(C)}),Object.defineProperty(G,"name",{value:C}),G}const E=null;class oe extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}}class ue extends Error{constructor(ce){
super(`Encountered unidirectional transform during encode: ${ce}`),this.name="ZodEncodeError"}}(p=globalThis).__zod_globalConfig??(p.__zod_globalConfig={});const ve=globalThis.__zod_globalConfig;function fe(C){
return C&&Object.assign(ve,C),ve}}),37428:((nn,we,H)=>{H.d(we,{JM:()=>fe,Kd:()=>ue,Wk:()=>C,a$:()=>oe});var w=H(88532),p=H(54723);function T(){const X=this._zod;return X.message??(X.message=JSON.stringify(
X.def,p.k8,2)),X.message}function m(X){this._zod.message=X}const S={get:T,set:m,enumerable:!0,configurable:!0},h={value:void 0,enumerable:!1},ae=new WeakSet([Object.prototype,Error.prototype]),E=(X,W)=>{
X.name="$ZodError",h.value=W,Object.defineProperty(X,"issues",h),h.value=void 0,Object.defineProperty(X,"message",S);const F=Object.getPrototypeOf(X);ae.has(F)||(ae.add(F),Object.defineProperty(F,"toS\
tring",{configurable:!0,enumerable:!1,get(){const N=()=>this.message;return Object.defineProperty(this,"toString",{value:N,configurable:!0,writable:!0}),N},set(N){Object.defineProperty(this,"toString",
{value:N,configurable:!0,writable:!0})}}))},oe=(0,w.xI)("$ZodError",E),ue=(0,w.xI)("$ZodError",E,void 0,{Parent:Error});function ve(X,W,F){return Object.prototype.hasOwnProperty.call(X,W)||(W==="__pro\
to__"?Object.defineProperty(X,W,{value:F(),writable:!0,enumerable:!0,configurable:!0}):X[W]=F()),X[W]}function fe(X,W=F=>F.message){const F={},N=[];for(const te of X.issues)te.path.length>0?ve(F,te.path[0],
()=>[]).push(W(te)):N.push(W(te));return{formErrors:N,fieldErrors:F}}function C(X,W=F=>F.message){const F={_errors:[]},N=(te,le=[])=>{for(const ne of te.issues)if(ne.code==="invalid_union"&&ne.errors.
length)ne.errors.map(G=>N({issues:G},[...le,...ne.path]));else if(ne.code==="invalid_key")N({issues:ne.issues},[...le,...ne.path]);else if(ne.code==="invalid_element")N({issues:ne.issues},[...le,...ne.
path]);else{const G=[...le,...ne.path];if(G.length===0)F._errors.push(W(ne));else{let Q=F,L=0;for(;L<G.length;){const ie=G[L],re=L===G.length-1;if(ie==="_errors"){re&&Q._errors.push(W(ne)),L++;continue}
Object.prototype.hasOwnProperty.call(Q,ie)||Object.defineProperty(Q,ie,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});const $e=Q[ie];re&&$e._errors.push(W(ne)),Q=$e,L++}}}};return N(X),
F}function ce(X,W=F=>F.message){const F={errors:[]},N=(te,le=[])=>{var ne;for(const G of te.issues)if(G.code==="invalid_union"&&G.errors.length)G.errors.map(Q=>N({issues:Q},[...le,...G.path]));else if(G.
code==="invalid_key")N({issues:G.issues},[...le,...G.path]);else if(G.code==="invalid_element")N({issues:G.issues},[...le,...G.path]);else{const Q=[...le,...G.path];if(Q.length===0){F.errors.push(W(G));
continue}let L=F,ie=0;for(;ie<Q.length;){const re=Q[ie],$e=ie===Q.length-1;typeof re=="string"?(L.properties??(L.properties={}),Object.prototype.hasOwnProperty.call(L.properties,re)||Object.defineProperty(
L.properties,re,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),L=L.properties[re]):(L.items??(L.items=[]),(ne=L.items)[re]??(ne[re]={errors:[]}),L=L.items[re]),$e&&L.errors.push(W(G)),
ie++}}};return N(X),F}function Ae(X){const W=[],F=X.map(N=>typeof N=="object"?N.key:N);for(const N of F)typeof N=="number"?W.push(`[${N}]`):typeof N=="symbol"?W.push(`[${JSON.stringify(String(N))}]`):
/[^\w$]/.test(N)?W.push(`[${JSON.stringify(N)}]`):(W.length&&W.push("."),W.push(N));return W.join("")}function Me(X){const W=[],F=[...X.issues].sort((N,te)=>(N.path??[]).length-(te.path??[]).length);for(const N of F)
W.push(`\u2716 ${N.message}`),N.path?.length&&W.push(`  \u2192 at ${Ae(N.path)}`);return W.join(`
`)}}),4196:((nn,we,H)=>{H.d(we,{EJ:()=>E,F0:()=>W,GW:()=>ne,Mv:()=>F,Od:()=>oe,R3:()=>I,Rb:()=>ae,Tj:()=>S,VS:()=>$e,bp:()=>C,e2:()=>te,or:()=>Q,qg:()=>h,rh:()=>ie,tf:()=>Me,v_:()=>b,wG:()=>fe,xL:()=>ue});
var w=H(88532),p=H(37428),T=H(54723);function m(y,M){return{callee:M?.callee??y,Err:M?.Err}}const S=y=>{const M=(O,x,B,J)=>{const he=B?{...B,async:!1}:{async:!1},de=O._zod.run({value:x,issues:[]},he);
if(de instanceof Promise)throw new w.GT;if(de.issues.length){const Ze=new(J?.Err??y)(de.issues.map(Te=>T.iR(Te,he,w.$W())));throw T.gx(Ze,J?.callee??M),Ze}return de.value};return M},h=S(p.Kd),ae=y=>{const M=async(O,x,B,J)=>{
const he=B?{...B,async:!0}:{async:!0};let de=O._zod.run({value:x,issues:[]},he);if(de instanceof Promise&&(de=await de),de.issues.length){const Ze=new(J?.Err??y)(de.issues.map(Te=>T.iR(Te,he,w.$W())));
throw T.gx(Ze,J?.callee??M),Ze}return de.value};return M},E=ae(p.Kd),oe=y=>(M,O,x)=>{const B=x?{...x,async:!1}:{async:!1},J=M._zod.run({value:O,issues:[]},B);if(J instanceof Promise)throw new w.GT;return J.
issues.length?ve(y,J.issues,B):{success:!0,data:J.value}},ue=oe(p.Kd);function ve(y,M,O){let x;return{success:!1,get error(){return x||(x=new y(M.map(B=>T.iR(B,O,w.$W()))),M=void 0,O=void 0),x},set error(B){
x=B,M=void 0,O=void 0}}}const fe=y=>async(M,O,x)=>{const B=x?{...x,async:!0}:{async:!0};let J=M._zod.run({value:O,issues:[]},B);return J instanceof Promise&&(J=await J),J.issues.length?ve(y,J.issues,B):
{success:!0,data:J.value}},C=fe(p.Kd),ce=Symbol.for("zod.compile.invalid"),Ae=Symbol.for("zod.compile.fallback"),Me=((y,M,O)=>{const x=y._zod.bag.validator;if(x!==void 0){if(x(M)!==ce)return!0;if(x.definite===
!0&&O===void 0)return!1}return X(y,M,O)});function X(y,M,O){const x=O?{...O,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},B=y._zod.bag.fallbackRun;let J;if(B?(x[Ae]=!0,J=B({value:M,issues:[]},x)):J=
y._zod.run({value:M,issues:[]},x),J instanceof Promise)throw new w.GT;return J.issues.length===0}const W=async(y,M,O)=>{const x=O?{...O,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};let B=y._zod.run(
{value:M,issues:[]},x);return B instanceof Promise&&(B=await B),B.issues.length===0},F=y=>{const M=S(y),O=(x,B,J,he)=>{const de=J?{...J,direction:"backward"}:{direction:"backward"};return M(x,B,de,m(O,
he))};return O},N=F(p.Kd),te=y=>{const M=S(y),O=(x,B,J,he)=>M(x,B,J,m(O,he));return O},le=te(p.Kd),ne=y=>{const M=ae(y),O=async(x,B,J,he)=>{const de=J?{...J,direction:"backward"}:{direction:"backward"};
return await M(x,B,de,m(O,he))};return O},G=ne(p.Kd),Q=y=>{const M=ae(y),O=async(x,B,J,he)=>await M(x,B,J,m(O,he));return O},L=Q(p.Kd),ie=y=>(M,O,x)=>{const B=x?{...x,direction:"backward"}:{direction:"\
backward"};return oe(y)(M,O,B)},re=ie(p.Kd),$e=y=>(M,O,x)=>oe(y)(M,O,x),Ie=$e(p.Kd),b=y=>async(M,O,x)=>{const B=x?{...x,direction:"backward"}:{direction:"backward"};return fe(y)(M,O,B)},d=b(p.Kd),I=y=>async(M,O,x)=>fe(
y)(M,O,x),P=I(p.Kd)}),23908:((nn,we,H)=>{H.r(we),H.d(we,{anyString:()=>Te,base64:()=>$e,base64url:()=>Ie,bigint:()=>Ve,boolean:()=>He,browserEmail:()=>te,cidrv4:()=>ie,cidrv6:()=>re,creditCard:()=>y,cuid:()=>p,
cuid2:()=>T,currencyCode:()=>M,date:()=>J,datetime:()=>Ze,domain:()=>d,duration:()=>oe,e164:()=>P,email:()=>Me,emoji:()=>ne,extendedDuration:()=>ue,guid:()=>ve,hex:()=>Qe,hostname:()=>b,html5Email:()=>X,
httpProtocol:()=>I,iban:()=>O,idnEmail:()=>N,integer:()=>tn,ipv4:()=>G,ipv6:()=>Q,ksuid:()=>h,lowercase:()=>on,mac:()=>L,md5_base64:()=>De,md5_base64url:()=>Pn,md5_hex:()=>vn,nanoid:()=>ae,nanoidOfLength:()=>E,
null:()=>rn,number:()=>mn,rfc5322Email:()=>W,sha1_base64:()=>sn,sha1_base64url:()=>Re,sha1_hex:()=>bn,sha256_base64:()=>Le,sha256_base64url:()=>Xe,sha256_hex:()=>Je,sha384_base64:()=>un,sha384_base64url:()=>$n,
sha384_hex:()=>Oe,sha512_base64:()=>wn,sha512_base64url:()=>yn,sha512_hex:()=>Zn,string:()=>Mn,time:()=>de,ulid:()=>m,undefined:()=>Ue,unicodeEmail:()=>F,uppercase:()=>gn,uuid:()=>fe,uuid4:()=>C,uuid6:()=>ce,
uuid7:()=>Ae,xid:()=>S});var w=H(54723);const p=/^[cC][0-9a-z]{6,}$/,T=/^[0-9a-z]+$/,m=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,S=/^[0-9a-vA-V]{20}$/,h=/^[A-Za-z0-9]{27}$/,ae=/^[a-zA-Z0-9_-]{21}$/;
function E(ee){return new RegExp(`^[a-zA-Z0-9_-]{${ee}}$`)}const oe=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,ue=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
ve=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,fe=ee=>ee?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${ee}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,C=fe(4),ce=fe(6),Ae=fe(7),Me=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,
X=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,W=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,
F=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,N=F,te=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,le="^(?=[\\s\\S]*[\\p{Exte\
nded_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function ne(){return new RegExp(le,"u")}const G=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
Q=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
L=ee=>{const _e=w.sD(ee??":");return new RegExp(`^(?:[0-9A-F]{2}${_e}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${_e}){5}[0-9a-f]{2}$`)},ie=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
re=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
$e=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Ie=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,b=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
d=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,I=/^https?$/,P=/^\+[1-9]\d{6,14}$/,y=/^\d(?:[ -]?\d){11,18}$/,M=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
O=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,x="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-\
(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function B(ee){return new RegExp(`^${ee}$`)}const J=B(x);function he(ee){const _e="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof ee.precision=="numb\
er"?ee.precision===-1?`${_e}`:ee.precision===0?`${_e}:[0-5]\\d`:`${_e}:[0-5]\\d\\.\\d{${ee.precision}}`:ee.seconds?`${_e}:[0-5]\\d(?:\\.\\d+)?`:`${_e}(?::[0-5]\\d(?:\\.\\d+)?)?`}function de(ee){return new RegExp(
`^${he(ee)}$`)}function Ze(ee){const _e=["Z"];ee.offset&&_e.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const Be=`${he({precision:ee.precision,seconds:!0})}(?:${_e.join("|")})`,In=ee.local?`${Be}|${he({
precision:ee.precision})}`:Be;return new RegExp(`^${x}T(?:${In})$`)}const Te=/^[\s\S]{0,}$/,Mn=ee=>{const _e=ee?`[\\s\\S]{${ee?.minimum??0},${ee?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${_e}$`)},
Ve=/^-?\d+n?$/,tn=/^-?\d+$/,mn=/^-?\d+(?:\.\d+)?$/,He=/^(?:true|false)$/i,rn=/^null$/i,Ue=/^undefined$/i,on=/^[^A-Z]*$/,gn=/^[^a-z]*$/,Qe=/^[0-9a-fA-F]*$/;function Fe(ee,_e){return new RegExp(`^[A-Za-\
z0-9+/]{${ee}}${_e}$`)}function Ce(ee){return new RegExp(`^[A-Za-z0-9_-]{${ee}}$`)}const vn=/^[0-9a-fA-F]{32}$/,De=Fe(22,"=="),Pn=Ce(22),bn=/^[0-9a-fA-F]{40}$/,sn=Fe(27,"="),Re=Ce(27),Je=/^[0-9a-fA-F]{64}$/,
Le=Fe(43,"="),Xe=Ce(43),Oe=/^[0-9a-fA-F]{96}$/,un=Fe(64,""),$n=Ce(64),Zn=/^[0-9a-fA-F]{128}$/,wn=Fe(86,"=="),yn=Ce(86)}),29396:((nn,we,H)=>{H.d(we,{fd:()=>h});var w;const p=null,T=null;class m{constructor(){
this._map=new WeakMap,this._idmap=new Map}add(E,...oe){const ue=oe[0];return this._map.set(E,ue),ue&&typeof ue=="object"&&"id"in ue&&this._idmap.set(ue.id,E),this}clear(){return this._map=new WeakMap,
this._idmap=new Map,this}remove(E){const oe=this._map.get(E);return oe&&typeof oe=="object"&&"id"in oe&&this._idmap.delete(oe.id),this._map.delete(E),this}get(E){const oe=E._zod.parent;if(oe){const ue={
...this.get(oe)??{}};delete ue.id;const ve={...ue,...this._map.get(E)};return Object.keys(ve).length?ve:void 0}return this._map.get(E)}has(E){return this._map.has(E)}}function S(){return new m}(w=globalThis).
__zod_globalRegistry??(w.__zod_globalRegistry=S());const h=globalThis.__zod_globalRegistry}),56985:((nn,we,H)=>{H.d(we,{Gb:()=>yn,$p:()=>Ne,Dq:()=>mn,CQ:()=>Ue,BN:()=>Oe,IT:()=>un,sF:()=>Xe,CI:()=>Ze,
Cn:()=>Mn,bl:()=>$e,Zu:()=>Ie,t$:()=>Fn,YY:()=>k,ZZ:()=>Ce,b0:()=>hn,ZQ:()=>Re,o5:()=>In,rv:()=>rt,P0:()=>a,Oy:()=>on,qG:()=>Me,cG:()=>ie,VO:()=>nt,RL:()=>tt,CT:()=>ft,_A:()=>st,Zc:()=>ce,ew:()=>Pn,Lc:()=>x,
Zy:()=>he,v1:()=>y,Ko:()=>P,$N:()=>O,Ax:()=>M,LJ:()=>_,h8:()=>sn,GY:()=>I,kU:()=>xe,nu:()=>at,rO:()=>de,eb:()=>Dn,zP:()=>it,Py:()=>re,Um:()=>_e,N$:()=>ot,x8:()=>wn,qc:()=>dt,vz:()=>Je,I:()=>Le,L8:()=>fn,
w:()=>Se,ig:()=>Rn,_m:()=>u,VF:()=>Gn,KX:()=>ge,hA:()=>pn,Sb:()=>Ye,h:()=>Cn,Oi:()=>et,$v:()=>fe,EY:()=>C,Dw:()=>Vn,U5:()=>$n,d:()=>Qn,Wc:()=>lt,G3:()=>K,W4:()=>E,g5:()=>b,VY:()=>L,Zn:()=>Ae,Mv:()=>Zn,
cu:()=>ln,GP:()=>ee,WH:()=>Be,TF:()=>d,pm:()=>xn,cq:()=>tn,xE:()=>He,YK:()=>ve});var w=H(44890),p=H(88532);class T{constructor(n=[],t={}){this.content=[],this.indent=0,this.args=n,this.closed=t}indented(n){
this.indent+=1;try{n(this)}finally{this.indent-=1}}write(n){if(typeof n=="function"){n(this,{execution:"sync"}),n(this,{execution:"async"});return}const o=n.split(`
`).filter(g=>g),i=Math.min(...o.map(g=>g.length-g.trimStart().length)),l=o.map(g=>g.slice(i)).map(g=>" ".repeat(this.indent*2)+g);for(const g of l)this.content.push(g)}compile(){const n=Function,t=this?.
content??[""];return new n(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${t.join(`
`)}
};`)(...Object.values(this.closed))}}var m=H(4196),S=H(23908),h=H(54723);const ae={major:4,minor:6,patch:7},E=p.xI("$ZodType",(e,n)=>{var t;e??(e={}),e._zod.def=n,e._zod.bag=e._zod.bag||{},e._zod.version=
ae;const o=e._zod.def.checks,i=e._zod.traits.has("$ZodCheck")?[e,...o??[]]:o?.length?[...o]:[];for(const l of i)for(const g of l._zod.onattach)g(e);if(i.length===0)(t=e._zod).deferred??(t.deferred=[]),
e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const l=(z,A,$)=>{if(z.memo)return z;let Z=h.QH(z),U;for(const V of A){if(V._zod.def.when){if(h.rL(z)||!V._zod.def.when(z))continue}else if(Z)
continue;const R=z.issues.length,j=V._zod.check(z);if(j instanceof Promise&&$?.async===!1)throw new p.GT;if(U||j instanceof Promise)U=(U??Promise.resolve()).then(async()=>{await j,z.issues.length!==R&&
(h.d3(z.issues,R,e),Z||(Z=h.QH(z,R)))});else{if(z.issues.length===R)continue;h.d3(z.issues,R,e),Z||(Z=h.QH(z,R))}}return U?U.then(()=>z):z},g=(z,A,$)=>{if(h.QH(z))return z.aborted=!0,z;const Z=l(A,i,$);
if(Z instanceof Promise){if($.async===!1)throw new p.GT;return Z.then(U=>e._zod.parse(U,$))}return e._zod.parse(Z,$)};e._zod.run=(z,A)=>{if(A.skipChecks)return e._zod.parse(z,A);if(A.direction==="back\
ward"){const Z=e._zod.parse({value:z.value,issues:[]},{...A,skipChecks:!0});return Z instanceof Promise?Z.then(U=>g(U,z,A)):g(Z,z,A)}const $=e._zod.parse(z,A);if($ instanceof Promise){if(A.async===!1)
throw new p.GT;return $.then(Z=>l(Z,i,A))}return l($,i,A)}}},{get"~standard"(){return h.jD(this,"~standard",ve(this))},set"~standard"(e){h.qh(this,"~standard",e)}}),oe=(e,n)=>e.issues.length?{issues:e.
issues.map(t=>h.iR(t,n,p.$W()))}:{value:e.value};async function ue(e,n){const t={async:!0};return oe(await e._zod.run({value:n,issues:[]},t),t)}function ve(e){return{validate:n=>{const t={async:!1};try{
const o=e._zod.run({value:n,issues:[]},t);if(!(o instanceof Promise))return oe(o,t)}catch{}return ue(e,n)},vendor:"zod",version:1}}const fe=p.xI("$ZodString",(e,n)=>{E.init(e,n),e._zod.pattern=n.pattern??
S.anyString,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=String(t.value)}catch{}return typeof t.value=="string"||t.issues.push({expected:"string",code:"invalid_type",input:t.value,inst:e}),t}}),C=p.xI(
"$ZodStringFormat",(e,n)=>{w.ql.init(e,n),fe.init(e,n)}),ce=p.xI("$ZodGUID",(e,n)=>{n.pattern??(n.pattern=S.guid),C.init(e,n)}),Ae=p.xI("$ZodUUID",(e,n)=>{if(n.version){const o={v1:1,v2:2,v3:3,v4:4,v5:5,
v6:6,v7:7,v8:8}[n.version];if(o===void 0)throw new Error(`Invalid UUID version: "${n.version}"`);n.pattern??(n.pattern=S.uuid(o))}else n.pattern??(n.pattern=S.uuid());C.init(e,n)}),Me=p.xI("$ZodEmail",
(e,n)=>{n.pattern??(n.pattern=S.email),C.init(e,n)}),X=1,W=2;function F(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function N(e,n){return!("\
normalize"in n)&&!("hostname"in n)&&!("protocol"in n)?F(e)||W:te(e,n)}function te(e,n){if(!n.normalize&&n.protocol?.source===S.httpProtocol.source&&!/^https?:\/\//i.test(e))return X;try{if(typeof URL<
"u"){const t=URL;if(typeof t.parse=="function")return t.parse(e)??W}return new URL(e)}catch{return W}}const le=/[\t\n\r]/g;function ne(e){return e.replace(le,"")}function G(e,n){return n.lastIndex=0,n.
test(e.hostname)}function Q(e,n){return n.lastIndex=0,n.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}const L=p.xI("$ZodURL",(e,n)=>{C.init(e,n),e._zod.check=t=>{try{const o=t.value.
trim(),i=N(o,n);if(i===X){t.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:t.value,inst:e,continue:!n.abort});return}if(i===W){t.issues.push({code:"invalid_format",format:"\
url",input:t.value,inst:e,continue:!n.abort});return}if(i===!0){t.value=ne(o);return}n.hostname&&!G(i,n.hostname)&&t.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:n.hostname.
source,input:t.value,inst:e,continue:!n.abort}),n.protocol&&!Q(i,n.protocol)&&t.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:n.protocol.source,input:t.value,inst:e,continue:!n.
abort}),t.value=n.normalize?i.href:ne(o);return}catch{t.issues.push({code:"invalid_format",format:"url",input:t.value,inst:e,continue:!n.abort})}}}),ie=p.xI("$ZodEmoji",(e,n)=>{n.pattern??(n.pattern=S.
emoji()),C.init(e,n)}),re=p.xI("$ZodNanoID",(e,n)=>{if(n.length!==void 0&&(!Number.isInteger(n.length)||n.length<1))throw new Error(`Invalid nanoid length: ${n.length}`);n.pattern??(n.pattern=n.length===
void 0?S.nanoid:S.nanoidOfLength(n.length)),C.init(e,n)}),$e=p.xI("$ZodCUID",(e,n)=>{n.pattern??(n.pattern=S.cuid),C.init(e,n)}),Ie=p.xI("$ZodCUID2",(e,n)=>{n.pattern??(n.pattern=S.cuid2),C.init(e,n)}),
b=p.xI("$ZodULID",(e,n)=>{n.pattern??(n.pattern=S.ulid),C.init(e,n)}),d=p.xI("$ZodXID",(e,n)=>{n.pattern??(n.pattern=S.xid),C.init(e,n)}),I=p.xI("$ZodKSUID",(e,n)=>{n.pattern??(n.pattern=S.ksuid),C.init(
e,n)}),P=p.xI("$ZodISODateTime",(e,n)=>{n.pattern??(n.pattern=S.datetime(n)),C.init(e,n)}),y=p.xI("$ZodISODate",(e,n)=>{n.pattern??(n.pattern=S.date),C.init(e,n)}),M=p.xI("$ZodISOTime",(e,n)=>{n.pattern??
(n.pattern=S.time(n)),C.init(e,n)}),O=p.xI("$ZodISODuration",(e,n)=>{n.pattern??(n.pattern=S.duration),C.init(e,n)}),x=p.xI("$ZodIPv4",(e,n)=>{n.pattern??(n.pattern=S.ipv4),C.init(e,n)}),B=/^[0-9a-fA-F:.]+$/;
function J(e){return B.test(e)?F(`http://[${e}]`):!1}const he=p.xI("$ZodIPv6",(e,n)=>{n.pattern??(n.pattern=S.ipv6),C.init(e,n),e._zod.check=t=>{J(t.value)||t.issues.push({code:"invalid_format",format:"\
ipv6",input:t.value,inst:e,continue:!n.abort})}}),de=p.xI("$ZodMAC",(e,n)=>{n.pattern??(n.pattern=S.mac(n.delimiter)),C.init(e,n)}),Ze=p.xI("$ZodCIDRv4",(e,n)=>{n.pattern??(n.pattern=S.cidrv4),C.init(
e,n)});function Te(e){const n=e.split("/");if(n.length!==2)return!1;const[t,o]=n;if(!o)return!1;const i=Number(o);return`${i}`!==o||i<0||i>128?!1:J(t)}const Mn=p.xI("$ZodCIDRv6",(e,n)=>{n.pattern??(n.
pattern=S.cidrv6),C.init(e,n),e._zod.check=t=>{Te(t.value)||t.issues.push({code:"invalid_format",format:"cidrv6",input:t.value,inst:e,continue:!n.abort})}});function Ve(e){if(e==="")return!0;if(/\s/.test(
e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}const tn=/^[0-9a-zA-Z+/]*={0,2}$/,mn=p.xI("$ZodBase64",(e,n)=>{n.pattern??(n.pattern=tn),C.init(e,n),e._zod.check=t=>{Ve(t.value)||t.issues.
push({code:"invalid_format",format:"base64",input:t.value,inst:e,continue:!n.abort})}}),He=/^[A-Za-z0-9_-]*$/;function rn(e){if(!He.test(e))return!1;const n=e.replace(/[-_]/g,o=>o==="-"?"+":"/"),t=n.padEnd(
Math.ceil(n.length/4)*4,"=");return Ve(t)}const Ue=p.xI("$ZodBase64URL",(e,n)=>{n.pattern??(n.pattern=He),C.init(e,n),e._zod.check=t=>{rn(t.value)||t.issues.push({code:"invalid_format",format:"base64u\
rl",input:t.value,inst:e,continue:!n.abort})}}),on=p.xI("$ZodE164",(e,n)=>{n.pattern??(n.pattern=S.e164),C.init(e,n)}),gn=/[- ]/g;function Qe(e){let n=e.length,t=1,o=0;for(;n;){const i=e.charCodeAt(--n)-
48;t^=1,o+=t?[0,2,4,6,8,1,3,5,7,9][i]:i}return o%10===0}function Fe(e){return S.creditCard.test(e)?Qe(e.replace(gn,"")):!1}const Ce=p.xI("$ZodCreditCard",(e,n)=>{n.pattern??(n.pattern=S.creditCard),C.
init(e,n),e._zod.check=t=>{Fe(t.value)||t.issues.push({code:"invalid_format",format:"credit_card",input:t.value,inst:e,continue:!n.abort})}});function vn(e){let n=0;const t=e.length;for(let o=4;o<t;o++){
const i=e.charCodeAt(o);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}for(let o=0;o<4;o++){const i=e.charCodeAt(o);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}return n===1}function De(e){return S.iban.test(e)?vn(e):
!1}const Pn=p.xI("$ZodIBAN",(e,n)=>{n.pattern??(n.pattern=S.iban),C.init(e,n),e._zod.check=t=>{De(t.value)||t.issues.push({code:"invalid_format",format:"iban",input:t.value,inst:e,continue:!n.abort})}});
function bn(e,n=null){try{const t=e.split(".");if(t.length!==3)return!1;const[o]=t;if(!o)return!1;const i=JSON.parse(atob(o));return!("typ"in i&&i?.typ!=="JWT"||!i.alg||n&&(!("alg"in i)||i.alg!==n))}catch{
return!1}}const sn=p.xI("$ZodJWT",(e,n)=>{C.init(e,n),e._zod.check=t=>{bn(t.value,n.alg)||t.issues.push({code:"invalid_format",format:"jwt",input:t.value,inst:e,continue:!n.abort})}}),Re=p.xI("$ZodCus\
tomStringFormat",(e,n)=>{C.init(e,n),e._zod.check=t=>{n.fn(t.value)||t.issues.push({code:"invalid_format",format:n.format,input:t.value,inst:e,continue:!n.abort})}}),Je=p.xI("$ZodNumber",(e,n)=>{E.init(
e,n),e._zod.pattern=S.number,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=Number(t.value)}catch{}const i=t.value;if(typeof i=="number"&&!Number.isNaN(i)&&Number.isFinite(i))return t;const l=typeof i==
"number"?Number.isNaN(i)?"NaN":Number.isFinite(i)?void 0:String(i):void 0;return t.issues.push({expected:"number",code:"invalid_type",input:i,inst:e,...l?{received:l}:{}}),t}}),Le=p.xI("$ZodNumberForm\
at",(e,n)=>{w.KH.init(e,n),Je.init(e,n)}),Xe=p.xI("$ZodBoolean",(e,n)=>{E.init(e,n),e._zod.pattern=S.boolean,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=!!t.value}catch{}const i=t.value;return typeof i==
"boolean"||t.issues.push({expected:"boolean",code:"invalid_type",input:i,inst:e}),t}}),Oe=p.xI("$ZodBigInt",(e,n)=>{E.init(e,n),e._zod.pattern=S.bigint,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=BigInt(
t.value)}catch{}return typeof t.value=="bigint"||t.issues.push({expected:"bigint",code:"invalid_type",input:t.value,inst:e}),t}}),un=p.xI("$ZodBigIntFormat",(e,n)=>{w.uE.init(e,n),Oe.init(e,n)}),$n=p.
xI("$ZodSymbol",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>{const i=t.value;return typeof i=="symbol"||t.issues.push({expected:"symbol",code:"invalid_type",input:i,inst:e}),t}}),Zn=p.xI("$ZodUndefined",(e,n)=>{
E.init(e,n),e._zod.pattern=S.undefined,e._zod.values=new Set([void 0]),e._zod.parse=(t,o)=>{const i=t.value;return typeof i>"u"||t.issues.push({expected:"undefined",code:"invalid_type",input:i,inst:e}),
t}}),wn=p.xI("$ZodNull",(e,n)=>{E.init(e,n),e._zod.pattern=S.null,e._zod.values=new Set([null]),e._zod.parse=(t,o)=>{const i=t.value;return i===null||t.issues.push({expected:"null",code:"invalid_type",
input:i,inst:e}),t}}),yn=p.xI("$ZodAny",(e,n)=>{E.init(e,n),e._zod.parse=t=>t}),ee=p.xI("$ZodUnknown",(e,n)=>{E.init(e,n),e._zod.parse=t=>t}),_e=p.xI("$ZodNever",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>(t.
issues.push({expected:"never",code:"invalid_type",input:t.value,inst:e}),t)}),Be=p.xI("$ZodVoid",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>{const i=t.value;return typeof i>"u"||t.issues.push({expected:"\
void",code:"invalid_type",input:i,inst:e}),t}}),In=p.xI("$ZodDate",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=new Date(t.value)}catch{}const i=t.value,l=i instanceof Date;return l&&
!Number.isNaN(i.getTime())||t.issues.push({expected:"date",code:"invalid_type",input:i,...l?{received:"Invalid Date"}:{},inst:e}),t}});function cn(e,n){const t=h.hi(e._zod.def.checks);if(!t.length)return;
const o=Math.min(...t.map(l=>l[0])),i=e._zod.parse;e._zod.parse=(l,g)=>{const z=n(l.value);if(z>o&&!g?.skipChecks&&g?.direction!=="backward"){for(const[A,$]of h.hi(e._zod.def.checks))if(z>A&&$._zod.def.
when(l)){const Z=l.issues.length;return $._zod.check(l),l.issues[Z].continue=!1,h.d3(l.issues,Z,e),l}}return i(l,g)}}const Un=e=>Array.isArray(e)?e.length:-1,Ln=e=>e instanceof Map?e.size:-1,Tn=e=>e instanceof
Set?e.size:-1;function kn(e,n,t){e.issues.length&&n.issues.push(...h.lQ(t,e.issues)),n.value[t]=e.value}const Ne=p.xI("$ZodArray",(e,n)=>{E.init(e,n);const t=p.cr.memoizer;t?.attach(e),e._zod.parse=(o,i)=>{
const l=o.value;if(!Array.isArray(l))return o.issues.push({expected:"array",code:"invalid_type",input:l,inst:e}),o;o.value=t?t.alloc(e,o,Array(l.length),i):Array(l.length);const g=[],z=i?.abortEarly;for(let A=0;A<
l.length;A++){const $=l[A],Z=n.element._zod.run({value:$,issues:[]},i);if(Z instanceof Promise)g.push(Z.then(U=>kn(U,o,A)));else if(kn(Z,o,A),z&&Z.issues.length!==0&&h.QH(Z))break}return g.length?Promise.
all(g).then(()=>o):o},cn(e,Un)});function an(e,n,t,o,i,l){const g=t in o,z=l==="optional";if(!(!g&&z&&i==="optional")){if(e.issues.length){if(i!==void 0&&z&&!g)return;n.issues.push(...h.lQ(t,e.issues))}
if(!g&&i===void 0){e.issues.length||n.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[t]});return}e.value===void 0?(g||i==="defaulted"&&!z)&&(n.value[t]=void 0):n.value[t]=e.
value}}const En=[];function zn(e){const n=Object.keys(e.shape),t=Object.getOwnPropertySymbols(e.shape),o=t.length?t:En,i=o.length?[...n,...o]:n;for(const g of i)if(!e.shape?.[g]?._zod?.traits?.has("$Z\
odType"))throw new Error(`Invalid element at key "${String(g)}": expected a Zod schema`);const l=h.NM(e.shape);return{...e,allKeys:i,symbolKeys:o,keySet:new Set(n),numKeys:n.length,optionalKeys:new Set(
l)}}function je(e,n,t,o,i,l,g){const z=[],A=i.keySet,$=i.catchall._zod,Z=$.def.type,U=$.optin,V=$.optout;let R=0;for(const j in n){if(g&&t.issues.length!==R){if(h.QH(t,R))break;R=t.issues.length}if(A.
has(j))continue;if(j==="__proto__"){Z==="never"&&z.push(j);continue}if(Z==="never"){z.push(j);continue}const pe=$.run({value:n[j],issues:[]},o);pe instanceof Promise?e.push(pe.then(be=>an(be,t,j,n,U,V))):
an(pe,t,j,n,U,V)}return z.length&&t.issues.push({code:"unrecognized_keys",keys:z,input:n,inst:l,continue:!0}),e.length?Promise.all(e).then(()=>t):t}const fn=p.xI("$ZodObject",(e,n)=>{E.init(e,n);const t=Object.
getOwnPropertyDescriptor(n,"shape"),o=t?.get?t.get.raw:n.shape??{};if(o){const $=()=>{const Z={...o};return Object.defineProperty(n,"shape",{value:Z}),$.raw=Z,Z};$.raw=o,Object.defineProperty(n,"shape",
{get:$})}const i=h.PO(()=>zn(n));h.v5(e,"propValues",$=>{const Z=$.def.shape,U={};for(const V in Z){const R=Z[V]._zod;if(R.values){Object.prototype.hasOwnProperty.call(U,V)||h.Vy(U,V,new Set);for(const j of R.
values)U[V].add(j);R.optin!==void 0&&U[V].add(void 0)}}return U});const l=h.Gv,g=n.catchall;let z;const A=p.cr.memoizer;A?.attach(e),e._zod.parse=($,Z)=>{z??(z=i.value);const U=$.value;if(!l(U))return $.
issues.push({expected:"object",code:"invalid_type",input:U,inst:e}),$;$.value=A?A.alloc(e,$,{},Z):{};const V=[],R=z.shape,j=Z?.abortEarly;let pe=$.issues.length;for(const be of z.allKeys){if(j&&$.issues.
length!==pe){if(h.QH($,pe))break;pe=$.issues.length}if(be==="__proto__")continue;const We=R[be],en=We._zod.optin,_n=We._zod.optout,Nn=We._zod.run({value:U[be],issues:[]},Z);Nn instanceof Promise?V.push(
Nn.then(ze=>an(ze,$,be,U,en,_n))):an(Nn,$,be,U,en,_n)}return g?je(V,U,$,Z,i.value,e,j===!0):V.length?Promise.all(V).then(()=>$):$}}),Se=p.xI("$ZodObjectJIT",(e,n)=>{fn.init(e,n);const t=e._zod.parse,o=h.
PO(()=>zn(n)),i=p.cr.memoizer,l=R=>{const j=o.value,pe=j.symbolKeys,be=new T(["payload","ctx"],{shape:R,inst:e,memo:i,syms:pe}),We=ze=>`shape[${ze}]._zod.run({ value: input[${ze}], issues: [] }, ctx)`,
en=(ze,se)=>`
          let ${ze}_ab = false;
          for (let i = 0; i < ${ze}.issues.length; i++) {
            const iss = ${ze}.issues[i];
            iss.path = iss.path ? [${se}, ...iss.path] : [${se}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${ze}_ab = true;
          }
          if (${ze}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;be.write("const input = payload.value;");const _n=Object.create(null);let Nn=0;for(const ze of j.allKeys)_n[ze]=`key_${Nn++}`;be.write(i?"const newResult = memo.alloc(inst, payload, {}, c\
tx);":"const newResult = {};");for(const ze of j.allKeys){if(ze==="__proto__")continue;const se=_n[ze],Ge=typeof ze=="symbol"?`syms[${pe.indexOf(ze)}]`:h.UQ(ze),Jn=`${Ge} in input`,pt=R[ze],Xn=pt?._zod?.
optin,ut=Xn!==void 0,ht=pt?._zod?.optout==="optional";if(be.write(`const ${se} = ${We(Ge)};`),ut&&ht){const _t=Xn==="optional"?`${se}_present`:`${se}.value !== undefined || ${se}_present`;be.write(`
        const ${se}_present = ${Jn};
        if (!${se}.issues.length || ${se}_present) {
          if (${se}.issues.length) {${en(se,Ge)}
          }

          if (${_t}) {
            newResult[${Ge}] = ${se}.value;
          }
        }

      `)}else ut?(be.write(`
        if (${se}.issues.length) {${en(se,Ge)}
        }
      `),Xn==="defaulted"?be.write(`newResult[${Ge}] = ${se}.value;`):be.write(`
        if (${se}.value !== undefined || ${Jn}) {
          newResult[${Ge}] = ${se}.value;
        }
      `)):be.write(`
        const ${se}_present = ${Jn};
        if (${se}.issues.length) {${en(se,Ge)}
        }
        if (!${se}_present && !${se}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${Ge}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${se}_present) {
          newResult[${Ge}] = ${se}.value;
        }

      `)}return be.write("payload.value = newResult;"),be.write("return payload;"),be.compile()};let g;const z=h.Gv,A=!p.cr.jitless,$=h.hI,Z=A&&$.value,U=n.catchall;let V;e._zod.parse=(R,j)=>{V??(V=o.
value);const pe=R.value;return z(pe)?A&&Z&&j?.async===!1&&j.jitless!==!0?(g||(g=l(n.shape)),R=g(R,j),U?je([],pe,R,j,V,e,j?.abortEarly===!0):R):t(R,j):(R.issues.push({expected:"object",code:"invalid_ty\
pe",input:pe,inst:e}),R)}});function Ke(e,n,t,o){for(const l of e)if(l.issues.length===0)return n.value=l.value,n;const i=e.filter(l=>!h.QH(l));return i.length===1?(n.value=i[0].value,i[0]):(n.issues.
push({code:"invalid_union",input:n.value,inst:t,errors:e.map(l=>l.issues.map(g=>h.iR(g,o,p.$W())))}),n)}const ln=p.xI("$ZodUnion",(e,n)=>{E.init(e,n),h.v5(e,"optin",o=>o.def.options.some(i=>i._zod.optin===
"defaulted")?"defaulted":o.def.options.some(i=>i._zod.optin!==void 0)?"optional":void 0),h.v5(e,"optout",o=>o.def.options.some(i=>i._zod.optout==="optional")?"optional":void 0),h.v5(e,"values",o=>{if(o.
def.options.every(i=>i._zod.values))return new Set(o.def.options.flatMap(i=>Array.from(i._zod.values)))}),h.v5(e,"pattern",o=>{if(o.def.options.every(i=>i._zod.pattern)){const i=o.def.options.map(l=>l.
_zod.pattern);return new RegExp(`^(${i.map(l=>h.p6(l.source)).join("|")})$`)}});const t=n.options.length===1?n.options[0]._zod.run:null;e._zod.parse=(o,i)=>{if(t)return t(o,i);let l=!1;const g=[];for(const z of n.
options){const A=z._zod.run({value:o.value,issues:[]},i);if(A instanceof Promise)g.push(A),l=!0;else{if(A.issues.length===0)return A;g.push(A)}}return l?Promise.all(g).then(z=>Ke(z,o,e,i)):Ke(g,o,e,i)}});
function An(e,n,t,o){const i=[];for(let l=0;l<e.length;l++)e[l].issues.length===0&&i.push(l);return i.length===1?(n.value=e[i[0]].value,n):(i.length===0?n.issues.push({code:"invalid_union",input:n.value,
inst:t,errors:e.map(l=>l.issues.map(g=>h.iR(g,o,p.$W())))}):n.issues.push({code:"invalid_union",input:n.value,inst:t,errors:[],inclusive:!1,matches:i}),n)}const xn=p.xI("$ZodXor",(e,n)=>{ln.init(e,n),
n.inclusive=!1;const t=n.options.length===1?n.options[0]._zod.run:null;e._zod.parse=(o,i)=>{if(t)return t(o,i);let l=!1;const g=[];for(const z of n.options){const A=z._zod.run({value:o.value,issues:[]},
i);A instanceof Promise?(g.push(A),l=!0):g.push(A)}return l?Promise.all(g).then(z=>An(z,o,e,i)):An(g,o,e,i)}});function Yn(e,n){const t=e._zod;let o=t.bag.optionsMap;o||(o=s(t.def),t.bag.optionsMap=o);
const i=o.get(n);if(i===null)throw new Error(`Ambiguous discriminator value "${String(n)}"`);return i}function s(e){const n=new Map;for(const t of e.options){const o=t._zod.propValues?.[e.discriminator];
if(!o||o.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(t)}"`);for(const i of o)if(n.has(i)){if(i!==void 0)throw new Error(`Duplicate discriminator value "${String(
i)}"`);n.set(i,null)}else n.set(i,t)}return n}const a=p.xI("$ZodDiscriminatedUnion",(e,n)=>{n.inclusive=!1,ln.init(e,n);const t=e._zod.parse;h.v5(e,"propValues",i=>{const l={};let g=0;for(const z of i.
def.options){const A=z._zod.propValues;if(!A||Object.keys(A).length===0)throw new Error(`Invalid discriminated union option at index "${i.def.options.indexOf(z)}"`);A[i.def.discriminator]?.has(void 0)&&
g++;for(const[$,Z]of Object.entries(A)){Object.prototype.hasOwnProperty.call(l,$)||h.Vy(l,$,new Set);for(const U of Z)l[$].add(U)}}return!i.def.unionFallback&&g>1&&l[i.def.discriminator]?.delete(void 0),
l}),n.options.forEach((i,l)=>{const g=h.MO(i._zod.def);if(g&&!Object.prototype.hasOwnProperty.call(g,n.discriminator))throw new Error(`Invalid discriminated union option at index "${l}"`)});const o=h.
PO(()=>s(n));e._zod.parse=(i,l)=>{const g=i.value;if(!h.Gv(g))return i.issues.push({code:"invalid_type",expected:"object",input:g,inst:e}),i;const z=g?.[n.discriminator],A=o.value.get(z);return A&&(z!==
void 0||l.direction!=="backward")?A._zod.run(i,l):n.unionFallback||l.direction==="backward"?t(i,l):(i.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:n.discriminator,
options:Array.from(o.value.keys()).filter($=>o.value.get($)!==null),input:g,path:[n.discriminator],inst:e}),i)}}),_=p.xI("$ZodIntersection",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>{const i=t.value,l=n.
left._zod.run({value:i,issues:[]},o),g=n.right._zod.run({value:i,issues:[]},o);return l instanceof Promise||g instanceof Promise?Promise.all([l,g]).then(([A,$])=>D(t,A,$)):D(t,l,g)}});function v(e,n){
if(e===n)return{valid:!0,data:e};if(e instanceof Date&&n instanceof Date&&+e==+n)return{valid:!0,data:e};if(h.Qd(e)&&h.Qd(n)){const t=Object.keys(n),o=Object.keys(e).filter(l=>t.indexOf(l)!==-1),i={...e,
...n};Object.prototype.hasOwnProperty.call(i,"__proto__")&&delete i.__proto__;for(const l of o){if(l==="__proto__")continue;const g=v(e[l],n[l]);if(!g.valid)return{valid:!1,mergeErrorPath:[l,...g.mergeErrorPath]};
i[l]=g.data}return{valid:!0,data:i}}if(Array.isArray(e)&&Array.isArray(n)){if(e.length!==n.length)return{valid:!1,mergeErrorPath:[]};const t=[];for(let o=0;o<e.length;o++){const i=e[o],l=n[o],g=v(i,l);
if(!g.valid)return{valid:!1,mergeErrorPath:[o,...g.mergeErrorPath]};t.push(g.data)}return{valid:!0,data:t}}return{valid:!1,mergeErrorPath:[]}}function D(e,n,t){const o=new Map;let i;const l=new Map,g=($,Z)=>{
let U;if($.code==="unrecognized_keys"&&!$.path?.length)i??(i=$),U=$.keys;else if($.code==="invalid_key"&&$.origin==="record"&&$.path?.length===1){const V=String($.path[0]);l.has(V)||l.set(V,$),U=[V]}else
return!1;for(const V of U)o.has(V)||o.set(V,{}),o.get(V)[Z]=!0;return!0};for(const $ of n.issues)g($,"l")||e.issues.push($);for(const $ of t.issues)g($,"r")||e.issues.push($);const z=[...o].filter(([,
$])=>$.l&&$.r).map(([$])=>$);if(z.length){const $=i?z.filter(Z=>i.keys.includes(Z)):[];$.length&&e.issues.push({...i,keys:$});for(const Z of z)!$.includes(Z)&&l.has(Z)&&e.issues.push(l.get(Z))}const A=v(
n.value,t.value);if(!A.valid){if(h.QH(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(A.mergeErrorPath)}`)}return e.value=A.data,e}const K=p.xI("$ZodTuple",(e,n)=>{E.
init(e,n);const t=n.items,o=p.cr.memoizer;o?.attach(e),e._zod.parse=(i,l)=>{const g=i.value;if(!Array.isArray(g))return i.issues.push({input:g,inst:e,expected:"tuple",code:"invalid_type"}),i;i.value=o?
o.alloc(e,i,[],l):[];const z=[],A=Pe(t,"optin"),$=Pe(t,"optout");if(!n.rest){if(g.length<A)return i.issues.push({code:"too_small",minimum:A,inclusive:!0,input:g,inst:e,origin:"array"}),i;g.length>t.length&&
i.issues.push({code:"too_big",maximum:t.length,inclusive:!0,input:g,inst:e,origin:"array"})}const Z=new Array(t.length),U=n.rest?l?.abortEarly:void 0;let V=!1;for(let R=0;R<t.length;R++){const j=t[R].
_zod.run({value:g[R],issues:[]},l);j instanceof Promise?z.push(j.then(pe=>{Z[R]=pe})):(Z[R]=j,U&&!V&&j.issues.length&&(V=h.QH(j)))}if(n.rest&&!V){let R=t.length-1;const j=g.slice(t.length);let pe=i.issues.
length;for(const be of j){if(U&&i.issues.length!==pe){if(h.QH(i,pe))break;pe=i.issues.length}R++;const We=n.rest._zod.run({value:be,issues:[]},l);We instanceof Promise?z.push(We.then(en=>ye(en,i,R))):
ye(We,i,R)}}return z.length?Promise.all(z).then(()=>Ee(Z,i,t,g,$)):Ee(Z,i,t,g,$)}});function Pe(e,n){for(let t=e.length-1;t>=0;t--)if(!(n==="optin"?e[t]._zod.optin!==void 0:e[t]._zod.optout==="optiona\
l"))return t+1;return 0}function ye(e,n,t){e.issues.length&&n.issues.push(...h.lQ(t,e.issues)),n.value[t]=e.value}function Ee(e,n,t,o,i){for(let l=0;l<t.length;l++){const g=e[l],z=l<o.length;if(!z&&l>=
i&&t[l]._zod.optin==="optional"){n.value.length=l;break}if(g.issues.length){if(!z&&l>=i){n.value.length=l;break}n.issues.push(...h.lQ(l,g.issues))}n.value[l]=g.value}for(let l=n.value.length-1;l>=o.length&&
(t[l]._zod.optout==="optional"&&n.value[l]===void 0);l--)n.value.length=l;return n}const Cn=p.xI("$ZodRecord",(e,n)=>{E.init(e,n);const t=p.cr.memoizer;t?.attach(e),e._zod.parse=(o,i)=>{const l=o.value;
if(!h.Qd(l))return o.issues.push({expected:"record",code:"invalid_type",input:l,inst:e}),o;const g=[],z=n.keyType._zod.values;if(z&&!n.partial){o.value=t?t.alloc(e,o,{},i):{};const A=new Set;for(const Z of z)
if(typeof Z=="string"||typeof Z=="number"||typeof Z=="symbol"){if(A.add(typeof Z=="number"?Z.toString():Z),Z==="__proto__")continue;const U=n.keyType._zod.run({value:Z,issues:[]},i);if(U instanceof Promise)
throw new Error("Async schemas not supported in object keys currently");if(U.issues.length){o.issues.push({code:"invalid_key",origin:"record",issues:U.issues.map(j=>h.iR(j,i,p.$W())),input:Z,path:[Z],
inst:e});continue}const V=U.value;if(V==="__proto__")continue;const R=n.valueType._zod.run({value:l[Z],issues:[]},i);R instanceof Promise?g.push(R.then(j=>{j.issues.length&&o.issues.push(...h.lQ(Z,j.issues)),
o.value[V]=j.value})):(R.issues.length&&o.issues.push(...h.lQ(Z,R.issues)),o.value[V]=R.value)}let $;for(const Z in l)if(!A.has(Z))if(n.mode==="loose"){if(Z==="__proto__")continue;o.value[Z]=l[Z]}else
$=$??[],$.push(Z);$&&$.length>0&&o.issues.push({code:"unrecognized_keys",input:l,inst:e,keys:$,continue:!0})}else{o.value=t?t.alloc(e,o,{},i):{};let A;for(const $ of Reflect.ownKeys(l)){if($==="__prot\
o__"||!Object.prototype.propertyIsEnumerable.call(l,$))continue;let Z=n.keyType._zod.run({value:$,issues:[]},i);if(Z instanceof Promise)throw new Error("Async schemas not supported in object keys curr\
ently");if(typeof $=="string"&&S.number.test($)&&Z.issues.length){const j=n.keyType._zod.run({value:Number($),issues:[]},i);if(j instanceof Promise)throw new Error("Async schemas not supported in obje\
ct keys currently");j.issues.length===0&&(Z=j)}if(Z.issues.length){n.mode==="loose"?o.value[$]=l[$]:z?(A=A??[],A.push($)):o.issues.push({code:"invalid_key",origin:"record",issues:Z.issues.map(j=>h.iR(
j,i,p.$W())),input:$,path:[$],inst:e});continue}const V=Z.value;if(V==="__proto__")continue;const R=n.valueType._zod.run({value:l[$],issues:[]},i);R instanceof Promise?g.push(R.then(j=>{j.issues.length&&
o.issues.push(...h.lQ($,j.issues)),o.value[V]=j.value})):(R.issues.length&&o.issues.push(...h.lQ($,R.issues)),o.value[V]=R.value)}A&&A.length>0&&o.issues.push({code:"unrecognized_keys",input:l,inst:e,
keys:A,continue:!0})}return g.length?Promise.all(g).then(()=>o):o}}),Dn=p.xI("$ZodMap",(e,n)=>{E.init(e,n);const t=p.cr.memoizer;t?.attach(e),e._zod.parse=(o,i)=>{const l=o.value;if(!(l instanceof Map))
return o.issues.push({expected:"map",code:"invalid_type",input:l,inst:e}),o;const g=[];o.value=t?t.alloc(e,o,new Map,i):new Map;const z=i?.abortEarly;let A=o.issues.length;for(const[$,Z]of l){if(z&&o.
issues.length!==A){if(h.QH(o,A))break;A=o.issues.length}const U=n.keyType._zod.run({value:$,issues:[]},i),V=n.valueType._zod.run({value:Z,issues:[]},i);U instanceof Promise||V instanceof Promise?g.push(
Promise.all([U,V]).then(([R,j])=>{qn(R,j,o,$,l,e,i)})):qn(U,V,o,$,l,e,i)}return g.length?Promise.all(g).then(()=>o):o},cn(e,Ln)});function qn(e,n,t,o,i,l,g){e.issues.length&&(h.qQ.has(typeof o)?t.issues.
push(...h.lQ(o,e.issues)):t.issues.push({code:"invalid_key",origin:"map",input:i,inst:l,issues:e.issues.map(z=>h.iR(z,g,p.$W()))})),n.issues.length&&(h.qQ.has(typeof o)?t.issues.push(...h.lQ(o,n.issues)):
t.issues.push({origin:"map",code:"invalid_element",input:i,inst:l,key:o,issues:n.issues.map(z=>h.iR(z,g,p.$W()))})),t.value.set(e.value,n.value)}const et=p.xI("$ZodSet",(e,n)=>{E.init(e,n);const t=p.cr.
memoizer;t?.attach(e),e._zod.parse=(o,i)=>{const l=o.value;if(!(l instanceof Set))return o.issues.push({input:l,inst:e,expected:"set",code:"invalid_type"}),o;const g=[];o.value=t?t.alloc(e,o,new Set,i):
new Set;const z=i?.abortEarly;let A=o.issues.length;for(const $ of l){if(z&&o.issues.length!==A){if(h.QH(o,A))break;A=o.issues.length}const Z=n.valueType._zod.run({value:$,issues:[]},i);Z instanceof Promise?
g.push(Z.then(U=>Bn(U,o))):Bn(Z,o)}return g.length?Promise.all(g).then(()=>o):o},cn(e,Tn)});function Bn(e,n){e.issues.length&&n.issues.push(...e.issues),n.value.add(e.value)}const nt=p.xI("$ZodEnum",(e,n)=>{
E.init(e,n);const t=h.w5(n.entries),o=new Set(t);e._zod.values=o,h.v5(e,"pattern",i=>{const l=h.w5(i.def.entries).filter(g=>h.qQ.has(typeof g));return new RegExp(l.length?`^(${l.map(g=>h.sD(g.toString())).
join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(i,l)=>{const g=i.value;return o.has(g)||i.issues.push({code:"invalid_value",values:t,input:g,inst:e}),i}}),at=p.xI("$ZodLiteral",(e,n)=>{E.init(e,n);const t=new Set(
n.values);e._zod.values=t,h.v5(e,"pattern",o=>{const i=o.def.values;return new RegExp(i.length?`^(${i.map(l=>typeof l=="string"?h.sD(l):l?h.sD(l.toString()):String(l)).join("|")})$`:"^[^\\s\\S]$")}),e.
_zod.parse=(o,i)=>{const l=o.value;return t.has(l)||o.issues.push({code:"invalid_value",values:n.values,input:l,inst:e}),o}}),ft=p.xI("$ZodFile",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>{const i=t.value;
return i instanceof File||t.issues.push({expected:"file",code:"invalid_type",input:i,inst:e}),t}}),lt=p.xI("$ZodTransform",(e,n)=>{E.init(e,n),e._zod.optin="optional",p.cr.memoizer?.guard(e),e._zod.parse=
(t,o)=>{if(o.direction==="backward")throw new p.cV(e.constructor.name);const i=n.transform(t.value,t);if(o.async)return(i instanceof Promise?i:Promise.resolve(i)).then(g=>(t.value=g,t));if(i instanceof
Promise)throw new p.GT;return t.value=i,t}});function Kn(e,n){return e.value=n.issues.length?void 0:n.value,e}const Rn=p.xI("$ZodOptional",(e,n)=>{E.init(e,n),h.v5(e,"optin",t=>t.def.innerType._zod.optin===
"defaulted"?"defaulted":"optional"),e._zod.optout="optional",h.v5(e,"values",t=>{const o=t.def.innerType._zod.values;return o?new Set([...o,void 0]):void 0}),h.v5(e,"pattern",t=>{const o=t.def.innerType.
_zod.pattern;return o?new RegExp(`^(${h.p6(o.source)})?$`):void 0}),e._zod.parse=(t,o)=>{if(t.value===void 0){if(n.innerType._zod.optin!=="defaulted")return t;const i=n.innerType._zod.run({value:t.value,
issues:[]},o);return i instanceof Promise?i.then(l=>Kn(t,l)):Kn(t,i)}return n.innerType._zod.run(t,o)}}),tt=p.xI("$ZodExactOptional",(e,n)=>{Rn.init(e,n),h.v5(e,"values",t=>t.def.innerType._zod.values),
h.v5(e,"pattern",t=>t.def.innerType._zod.pattern),e._zod.parse=(t,o)=>n.innerType._zod.run(t,o)}),dt=p.xI("$ZodNullable",(e,n)=>{E.init(e,n),h.v5(e,"optin",t=>t.def.innerType._zod.optin),h.v5(e,"optou\
t",t=>t.def.innerType._zod.optout),h.v5(e,"pattern",t=>{const o=t.def.innerType._zod.pattern;return o?new RegExp(`^(${h.p6(o.source)}|null)$`):void 0}),h.v5(e,"values",t=>t.def.innerType._zod.values?new Set(
[...t.def.innerType._zod.values,null]):void 0),e._zod.parse=(t,o)=>t.value===null?t:n.innerType._zod.run(t,o)}),rt=p.xI("$ZodDefault",(e,n)=>{E.init(e,n),e._zod.optin="defaulted",h.v5(e,"values",t=>t.
def.innerType._zod.values),e._zod.parse=(t,o)=>{if(o.direction==="backward")return n.innerType._zod.run(t,o);if(t.value===void 0)return t.value=n.defaultValue,t;const i=n.innerType._zod.run(t,o);return i instanceof
Promise?i.then(l=>Wn(l,n)):Wn(i,n)}});function Wn(e,n){return e.value===void 0&&(e.value=n.defaultValue),e}const Gn=p.xI("$ZodPrefault",(e,n)=>{E.init(e,n),e._zod.optin="defaulted",h.v5(e,"values",t=>t.
def.innerType._zod.values),e._zod.parse=(t,o)=>(o.direction==="backward"||t.value===void 0&&(t.value=n.defaultValue),n.innerType._zod.run(t,o))}),ot=p.xI("$ZodNonOptional",(e,n)=>{E.init(e,n),h.v5(e,"\
values",t=>{const o=t.def.innerType._zod.values;return o?new Set([...o].filter(i=>i!==void 0)):void 0}),e._zod.parse=(t,o)=>{const i=n.innerType._zod.run(t,o);return i instanceof Promise?i.then(l=>jn(
l,e)):jn(i,e)}});function jn(e,n){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:n}),e}const Vn=p.xI("$ZodSuccess",(e,n)=>{E.init(
e,n),e._zod.parse=(t,o)=>{if(o.direction==="backward")throw new p.cV("ZodSuccess");const i=n.innerType._zod.run(t,o);return i instanceof Promise?i.then(l=>(t.value=l.issues.length===0,t)):(t.value=i.issues.
length===0,t)}});function dn(e,n,t,o){return n.issues.length?(e.value=t.catchValue({...n,value:e.value,error:{issues:n.issues.map(i=>h.iR(i,o,p.$W()))},input:e.value}),e):(e.value=n.value,n.memo&&(e.memo=
!0),e)}const Fn=p.xI("$ZodCatch",(e,n)=>{E.init(e,n),h.v5(e,"optin",t=>t.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),h.v5(e,"optout",t=>t.def.innerType._zod.optout),h.v5(e,"values",
t=>t.def.innerType._zod.values),e._zod.parse=(t,o)=>{if(o.direction==="backward")return n.innerType._zod.run(t,o);const i=n.innerType._zod.run({value:t.value,issues:[]},o);return i instanceof Promise?
i.then(l=>dn(t,l,n,o)):dn(t,i,n,o)}}),it=p.xI("$ZodNaN",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>((typeof t.value!="number"||!Number.isNaN(t.value))&&t.issues.push({input:t.value,inst:e,expected:"nan",
code:"invalid_type"}),t)}),u=p.xI("$ZodPipe",(e,n)=>{E.init(e,n),h.v5(e,"values",t=>t.def.in._zod.values),h.v5(e,"optin",t=>t.def.in._zod.optin),h.v5(e,"optout",t=>t.def.out._zod.optout),h.v5(e,"propV\
alues",t=>t.def.in._zod.propValues),e._zod.parse=(t,o)=>{if(o.direction==="backward"){const l=n.out._zod.run(t,o);return l instanceof Promise?l.then(g=>f(g,n.in,o)):f(l,n.in,o)}const i=n.in._zod.run(t,
o);return i instanceof Promise?i.then(l=>f(l,n.out,o)):f(i,n.out,o)}});function f(e,n,t){return e.issues.some(o=>o.code!=="unrecognized_keys")?(e.aborted=!0,e):n._zod.run({value:e.value,issues:e.issues},
t)}const k=p.xI("$ZodCodec",(e,n)=>{E.init(e,n),h.v5(e,"values",t=>t.def.in._zod.values),h.v5(e,"optin",t=>t.def.in._zod.optin),h.v5(e,"optout",t=>t.def.out._zod.optout),h.v5(e,"propValues",t=>t.def.in.
_zod.propValues),e._zod.parse=(t,o)=>{if((o.direction||"forward")==="forward"){const l=n.in._zod.run(t,o);return l instanceof Promise?l.then(g=>q(g,n,o)):q(l,n,o)}else{const l=n.out._zod.run(t,o);return l instanceof
Promise?l.then(g=>q(g,n,o)):q(l,n,o)}}});function q(e,n,t){if(e.issues.length)return e.aborted=!0,e;if((t.direction||"forward")==="forward"){const i=n.transform(e.value,e);return i instanceof Promise?
i.then(l=>me(e,l,n.out,t)):me(e,i,n.out,t)}else{const i=n.reverseTransform(e.value,e);return i instanceof Promise?i.then(l=>me(e,l,n.in,t)):me(e,i,n.in,t)}}function me(e,n,t,o){return e.issues.length?
(e.aborted=!0,e):t._zod.run({value:n,issues:e.issues},o)}const ge=p.xI("$ZodPreprocess",(e,n)=>{u.init(e,n)}),Ye=p.xI("$ZodReadonly",(e,n)=>{E.init(e,n),h.v5(e,"propValues",t=>t.def.innerType._zod.propValues),
h.v5(e,"values",t=>t.def.innerType._zod.values),h.v5(e,"optin",t=>t.def.innerType?._zod?.optin),h.v5(e,"optout",t=>t.def.innerType?._zod?.optout),e._zod.parse=(t,o)=>{if(o.direction==="backward")return n.
innerType._zod.run(t,o);const i=n.innerType._zod.run(t,o);return i instanceof Promise?i.then(On):On(i)}});function On(e){return e.memo||(e.value=Object.freeze(e.value)),e}function Hn(e){const n=e._zod.
def;let t=n.pattern,o=!!n.format?.includes("int"),i,l;for(const z of n.checks??[]){const A=z._zod.def;A.pattern&&(t=A.pattern),o||(o=!!A.format?.includes("int"));const $=A.minimum??A.length,Z=A.maximum??
A.length;$!==void 0&&(i===void 0||$>i)&&(i=$),Z!==void 0&&(l===void 0||Z<l)&&(l=Z)}if(t)return t.source;if(i!==void 0&&l!==void 0&&i>l)return"(?!)";if(i!==void 0||l!==void 0)return S.string({minimum:i,
maximum:l}).source;const g=e._zod.pattern;return(o&&g===S.number?S.integer:g)?.source}function Sn(e){const n=e._zod.def,t=e._zod.pattern?.source,o=n.innerType??e._zod.innerType;if(o){const i=o._zod.pattern?.
source,l=Sn(o);return t&&i&&l&&l!==i?t.replace(h.p6(i),()=>h.p6(l)):t}if(n.options){const i=n.options.map(Sn);if(i.every(Boolean))return`^(${i.map(l=>h.p6(l)).join("|")})$`}return Hn(e)}const Qn=p.xI(
"$ZodTemplateLiteral",(e,n)=>{E.init(e,n);const t=[];for(const o of n.parts)if(typeof o=="object"&&o!==null){const i=Sn(o);if(!i)throw new Error(`Invalid template literal part, no pattern found: ${[...o.
_zod.traits].shift()}`);t.push(h.p6(i))}else if(o===null||h.bI.has(typeof o))t.push(h.sD(`${o}`));else throw new Error(`Invalid template literal part: ${o}`);e._zod.pattern=new RegExp(`^${t.join("")}$`),
e._zod.parse=(o,i)=>typeof o.value!="string"?(o.issues.push({input:o.value,inst:e,expected:"string",code:"invalid_type"}),o):(e._zod.pattern.lastIndex=0,e._zod.pattern.test(o.value)||o.issues.push({input:o.
value,inst:e,code:"invalid_format",format:n.format??"template_literal",pattern:e._zod.pattern.source}),o)}),st=p.xI("$ZodFunction",(e,n)=>(E.init(e,n),Object.defineProperty(e,"_def",{value:n}),e._zod.
def=n,e.implement=t=>{if(typeof t!="function")throw new Error("implement() must be called with a function");return Object.defineProperty(function(...o){const i=e._def.input?(0,m.qg)(e._def.input,o):o,
l=Reflect.apply(t,this,i);return e._def.output?(0,m.qg)(e._def.output,l):l},"_zod",{value:e._zod,enumerable:!1})},e.implementAsync=t=>{if(typeof t!="function")throw new Error("implementAsync() must be\
 called with a function");return Object.defineProperty(async function(...o){const i=e._def.input?await(0,m.EJ)(e._def.input,o):o,l=await Reflect.apply(t,this,i);return e._def.output?await(0,m.EJ)(e._def.
output,l):l},"_zod",{value:e._zod,enumerable:!1})},e._zod.parse=(t,o)=>typeof t.value!="function"?(t.issues.push({code:"invalid_type",expected:"function",input:t.value,inst:e}),t):(e._def.output&&e._def.
output._zod.def.type==="promise"?t.value=e.implementAsync(t.value):t.value=e.implement(t.value),t),e.input=(...t)=>{const o=e.constructor;return Array.isArray(t[0])?new o({type:"function",input:new K(
{type:"tuple",items:t[0],rest:t[1]}),output:e._def.output}):new o({type:"function",input:t[0],output:e._def.output})},e.output=t=>{const o=e.constructor;return new o({type:"function",input:e._def.input,
output:t})},e)),pn=p.xI("$ZodPromise",(e,n)=>{E.init(e,n),e._zod.parse=(t,o)=>Promise.resolve(t.value).then(i=>n.innerType._zod.run({value:i,issues:[]},o))}),xe=p.xI("$ZodLazy",(e,n)=>{E.init(e,n),h.gJ(
e._zod,"innerType",()=>{const t=n;return t._cachedInner||(t._cachedInner=n.getter()),t._cachedInner}),h.v5(e,"pattern",t=>t.innerType?._zod?.pattern),h.v5(e,"propValues",t=>t.innerType?._zod?.propValues),
h.v5(e,"optin",t=>t.innerType?._zod?.optin??void 0),h.v5(e,"optout",t=>t.innerType?._zod?.optout??void 0),e._zod.parse=(t,o)=>e._zod.innerType._zod.run(t,o)}),hn=p.xI("$ZodCustom",(e,n)=>{w.QP.init(e,
n),E.init(e,n),e._zod.parse=(t,o)=>t,e._zod.check=t=>{const o=t.value,i=n.fn(o);if(i instanceof Promise)return i.then(l=>qe(l,t,o,e));qe(i,t,o,e)}});function qe(e,n,t,o){if(!e){const i={code:"custom",
input:t,inst:o,path:[...o._zod.def.path??[]],continue:!o._zod.def.abort};o._zod.def.params&&(i.params=o._zod.def.params),n.issues.push(h.sn(i))}}}),54723:((nn,we,H)=>{H.d(we,{A2:()=>Te,B7:()=>Ve,GW:()=>wn,
Gv:()=>P,LG:()=>Ae,MO:()=>N,NM:()=>tn,NR:()=>He,O7:()=>$n,OH:()=>vn,PO:()=>fe,QH:()=>Pn,Qd:()=>M,Rc:()=>Zn,SS:()=>Yn,UQ:()=>b,Up:()=>rn,Vy:()=>F,W0:()=>Fe,X:()=>An,X$:()=>gn,Yv:()=>d,bI:()=>he,cJ:()=>on,
cl:()=>C,d3:()=>Le,fx:()=>Oe,gJ:()=>X,gx:()=>I,h1:()=>Ce,hI:()=>y,hi:()=>Je,iR:()=>Xe,jD:()=>an,jw:()=>oe,k8:()=>ue,lQ:()=>sn,mw:()=>De,o8:()=>Ze,ol:()=>kn,p6:()=>ce,qQ:()=>J,qh:()=>Ne,rL:()=>bn,sD:()=>de,
sn:()=>yn,un:()=>En,v5:()=>ln,w5:()=>E,yG:()=>O,zH:()=>mn,zM:()=>L});var w=H(88532);function p(s){return s}function T(s){return s}function m(){return s=>s}function S(s){}function h(s){throw new Error(
"Unexpected value in exhaustive check")}function ae(s){}function E(s){const a=Object.values(s).filter(v=>typeof v=="number");return Object.entries(s).filter(([v,D])=>a.indexOf(+v)===-1).map(([v,D])=>D)}
function oe(s,a="|"){return s.map(_=>Ve(_)).join(a)}function ue(s,a){return typeof a=="bigint"?a.toString():a}class ve{constructor(a){this._getter=a,this._value=void 0}get value(){const a=this._getter;
return a!==void 0&&(this._value=a(),this._getter=void 0),this._value}}function fe(s){return new ve(s)}function C(s){return s==null}function ce(s){const a=s.startsWith("^")?1:0,_=s.endsWith("$")?s.length-
1:s.length;return s.slice(a,_)}function Ae(s,a){const _=s/a,v=Math.round(_),D=4*Number.EPSILON*Math.max(Math.abs(_),1);return Math.abs(_-v)<D?0:_-v}const Me=Symbol("evaluating");function X(s,a,_){let v;
Object.defineProperty(s,a,{get(){if(v!==Me)return v===void 0&&(v=Me,v=_()),v},set(D){Object.defineProperty(s,a,{value:D})},configurable:!0})}function W(s){return Object.create(Object.getPrototypeOf(s),
Object.getOwnPropertyDescriptors(s))}function F(s,a,_){Object.defineProperty(s,a,{value:_,writable:!0,enumerable:!0,configurable:!0})}function N(s){const a=Object.getOwnPropertyDescriptor(s,"shape");return a?.
get?a.get.raw:a?.value}function te(s){return N(s._zod.def)??s._zod.def.shape}function le(s,a,_){Object.defineProperty(s,a,{get(){const v=_();return F(this,a,v),v},enumerable:!0,configurable:!0})}function ne(s,a,_){
a in s?F(s,a,_):s[a]=_}function G(s,a,_,v){const D=te(a);for(const K of _){const Pe=Object.getOwnPropertyDescriptor(D,K);Pe.enumerable&&(Pe.get?le(s,K,()=>{const ye=a._zod.def.shape[K];return v?v(ye,K):
ye}):ne(s,K,v?v(Pe.value,K):Pe.value))}}function Q(s,a){for(const _ of Reflect.ownKeys(a)){const v=Object.getOwnPropertyDescriptor(a,_);v.enumerable&&(v.get?le(s,_,()=>a[_]):ne(s,_,v.value))}}function L(...s){
const a={};for(const _ of s){const v=Object.getOwnPropertyDescriptors(_);Object.assign(a,v)}return Object.defineProperties({},a)}function ie(s){return L(s._zod.def)}function re(s,a){return a?a.reduce(
(_,v)=>_?.[v],s):s}function $e(s){const a=Object.keys(s),_=a.map(v=>s[v]);return Promise.all(_).then(v=>{const D={};for(let K=0;K<a.length;K++)D[a[K]]=v[K];return D})}function Ie(s=10){const a="abcdef\
ghijklmnopqrstuvwxyz";let _="";for(let v=0;v<s;v++)_+=a[Math.floor(Math.random()*a.length)];return _}function b(s){return JSON.stringify(s)}function d(s){return s.toLowerCase().trim().replace(/[^\w\s-]/g,
"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}const I="captureStackTrace"in Error?Error.captureStackTrace:(...s)=>{};function P(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}const y=fe(
()=>{if(w.cr.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{const s=Function;return new s(""),!0}catch{return!1}});function M(s){if(P(s)===!1)return!1;const a=s.
constructor;if(a===void 0||typeof a!="function")return!0;const _=a.prototype;return!(P(_)===!1||Object.prototype.hasOwnProperty.call(_,"isPrototypeOf")===!1)}function O(s){return M(s)?{...s}:Array.isArray(
s)?[...s]:s instanceof Map?new Map(s):s instanceof Set?new Set(s):s}function x(s){let a=0;for(const _ in s)Object.prototype.hasOwnProperty.call(s,_)&&a++;return a}const B=s=>{const a=typeof s;switch(a){case"\
undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(s)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"\
symbol":return"symbol";case"object":return Array.isArray(s)?"array":s===null?"null":s.then&&typeof s.then=="function"&&s.catch&&typeof s.catch=="function"?"promise":typeof Map<"u"&&s instanceof Map?"m\
ap":typeof Set<"u"&&s instanceof Set?"set":typeof Date<"u"&&s instanceof Date?"date":typeof File<"u"&&s instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${a}`)}},J=new Set([
"string","number","symbol"]),he=new Set(["string","number","bigint","boolean","symbol","undefined"]);function de(s){return s.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function Ze(s,a,_){const v=new s._zod.
constr(a??s._zod.def);return(!a||_?.parent)&&(v._zod.parent=s),v}function Te(s){const a=s;if(!a)return{};if(typeof a=="string")return{error:()=>a};if(a?.message!==void 0){if(a?.error!==void 0)throw new Error(
"Cannot specify both `message` and `error` params");a.error=a.message}return delete a.message,typeof a.error=="string"?{...a,error:()=>a.error}:a}function Mn(s){let a;return new Proxy({},{get(_,v,D){return a??
(a=s()),Reflect.get(a,v,D)},set(_,v,D,K){return a??(a=s()),Reflect.set(a,v,D,K)},has(_,v){return a??(a=s()),Reflect.has(a,v)},deleteProperty(_,v){return a??(a=s()),Reflect.deleteProperty(a,v)},ownKeys(_){
return a??(a=s()),Reflect.ownKeys(a)},getOwnPropertyDescriptor(_,v){return a??(a=s()),Reflect.getOwnPropertyDescriptor(a,v)},defineProperty(_,v,D){return a??(a=s()),Reflect.defineProperty(a,v,D)}})}function Ve(s){
return typeof s=="bigint"?s.toString()+"n":typeof s=="string"?`"${s}"`:`${s}`}function tn(s){return Object.keys(s).filter(a=>s[a]._zod.optin!==void 0&&s[a]._zod.optout==="optional")}const mn={safeint:[
Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},
He={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function rn(s,a){const _=s._zod.def,v=_.checks;if(v&&v.length>0)throw new Error(
".pick() cannot be used on object schemas containing refinements");const K={};return G(K,s,Ue(s,a)),Ze(s,L(_,{shape:K,checks:[]}))}function Ue(s,a){const _=te(s),v=[];for(const D of Reflect.ownKeys(a)){
if(!Object.getOwnPropertyDescriptor(_,D)?.enumerable)throw new Error(`Unrecognized key: "${String(D)}"`);a[D]&&v.push(D)}return v}function on(s,a){const _=s._zod.def,v=_.checks;if(v&&v.length>0)throw new Error(
".omit() cannot be used on object schemas containing refinements");const K=new Set(Ue(s,a)),Pe={};return G(Pe,s,Reflect.ownKeys(te(s)).filter(ye=>!K.has(ye))),Ze(s,L(_,{shape:Pe,checks:[]}))}function gn(s,a){
if(!M(a))throw new Error("Invalid input to extend: expected a plain object");const _=s._zod.def.checks;if(_&&_.length>0){const D=te(s);for(const K of Reflect.ownKeys(a))if(Object.getOwnPropertyDescriptor(
D,K)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return Ze(s,L(s._zod.def,{shape:Qe(s,a)}))}function Qe(s,a){const _={};return G(
_,s,Reflect.ownKeys(te(s))),Q(_,a),_}function Fe(s,a){if(!M(a))throw new Error("Invalid input to safeExtend: expected a plain object");return Ze(s,L(s._zod.def,{shape:Qe(s,a)}))}function Ce(s,a){if(!a?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(s._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");const _={};G(_,s,Reflect.ownKeys(te(s))),G(_,a,Reflect.ownKeys(te(a)));const v=L(s._zod.def,{shape:_,get catchall(){return a._zod.def.catchall},
checks:a._zod.def.checks??[]});return Ze(s,v)}function vn(s,a,_,v="partial"){const K=a._zod.def.checks;if(K&&K.length>0)throw new Error(`.${v}() cannot be used on object schemas containing refinements`);
const ye=_?new Set(Ue(a,_)):void 0,Ee={};return G(Ee,a,Reflect.ownKeys(te(a)),s&&((Cn,Dn)=>ye&&!ye.has(Dn)?Cn:new s({type:"optional",innerType:Cn}))),Ze(a,L(a._zod.def,{shape:Ee,checks:[]}))}function De(s,a,_){
const v=_?new Set(Ue(a,_)):void 0,D={};return G(D,a,Reflect.ownKeys(te(a)),(K,Pe)=>v&&!v.has(Pe)?K:new s({type:"nonoptional",innerType:K})),Ze(a,L(a._zod.def,{shape:D}))}function Pn(s,a=0){if(s.aborted===
!0)return!0;for(let _=a;_<s.issues.length;_++)if(s.issues[_]?.continue!==!0)return!0;return!1}function bn(s,a=0){if(s.aborted===!0)return!0;for(let _=a;_<s.issues.length;_++)if(s.issues[_]?.continue===
!1)return!0;return!1}function sn(s,a){return a.map(_=>{var v;return(v=_).path??(v.path=[]),_.path.unshift(s),_})}function Re(s){return typeof s=="string"?s:s?.message}function Je(s){const a=[];for(const _ of s??
[]){const v=_._zod.def;if(!/_(length|size)$|_equals$/.test(v.check))break;const D=v.maximum??v.length??v.size;D>=0&&a.push([D,_])}return a}function Le(s,a,_){var v;for(let D=a;D<s.length;D++)(v=s[D]).
schema??(v.schema=_)}function Xe(s,a,_){var v;const D=s.inst?._zod?.traits;D?.has("$ZodType")&&(D.has("$ZodCheck")?(v=s).schema??(v.schema=s.inst):s.schema=s.inst);const K=s.schema!==s.inst?s.schema?.
_zod.def?.error:void 0,Pe=s.message?s.message:Re(s.inst?._zod.def?.error?.(s))??Re(K?.(s))??Re(a?.error?.(s))??Re(_.customError?.(s))??Re(_.localeError?.(s))??"Invalid input",ye={};for(const Ee of Object.
keys(s))Ee==="inst"||Ee==="schema"||Ee==="continue"||Ee==="input"||Ee==="__proto__"||(ye[Ee]=s[Ee]);return ye.path??(ye.path=[]),ye.message=Pe,a?.reportInput&&(ye.input=s.input),ye}function Oe(s){return s instanceof
Set?"set":s instanceof Map?"map":s instanceof File?"file":"unknown"}const un=/[\uD800-\uDBFF]/;function $n(s){const a=s.length;if(!un.test(s))return a;let _=a;for(let v=0;v<a-1;v++)(s.charCodeAt(v)&64512)===
55296&&(s.charCodeAt(v+1)&64512)===56320&&(_--,v++);return _}function Zn(s){return Array.isArray(s)?"array":typeof s=="string"?"string":"unknown"}function wn(s){const a=typeof s;switch(a){case"number":
return Number.isNaN(s)?"nan":"number";case"object":{if(s===null)return"null";if(Array.isArray(s))return"array";const _=s;if(_&&Object.getPrototypeOf(_)!==Object.prototype&&"constructor"in _&&_.constructor)
return _.constructor.name}}return a}function yn(...s){const[a,_,v]=s;return typeof a=="string"?{message:a,code:"custom",input:_,inst:v}:{...a}}function ee(s){return Object.entries(s).filter(([a,_])=>Number.
isNaN(Number.parseInt(a,10))).map(a=>a[1])}function _e(s){const a=atob(s),_=new Uint8Array(a.length);for(let v=0;v<a.length;v++)_[v]=a.charCodeAt(v);return _}function Be(s){let a="";for(let _=0;_<s.length;_++)
a+=String.fromCharCode(s[_]);return btoa(a)}function In(s){const a=s.replace(/-/g,"+").replace(/_/g,"/"),_="=".repeat((4-a.length%4)%4);return _e(a+_)}function cn(s){return Be(s).replace(/\+/g,"-").replace(
/\//g,"_").replace(/=/g,"")}function Un(s){const a=s.replace(/^0x/,"");if(a.length%2!==0)throw new Error("Invalid hex string length");const _=new Uint8Array(a.length/2);for(let v=0;v<a.length;v+=2)_[v/
2]=Number.parseInt(a.slice(v,v+2),16);return _}function Ln(s){return Array.from(s).map(a=>a.toString(16).padStart(2,"0")).join("")}class Tn{constructor(...a){}}function kn(s,a){for(const _ in a){const v=Object.
getOwnPropertyDescriptor(a,_);v.get?Object.defineProperty(s,_,{...v,enumerable:!1}):zn(s,_,v.value)}}function Ne(s,a,_,v=!0){return Object.defineProperty(s,a,{configurable:!0,writable:!0,enumerable:v,
value:_}),_}function an(s,a,_){return Ne(s,a,_,!1)}function En(s,a){for(const _ in s){const v=s[_];Object.defineProperty(a,_,{configurable:!0,enumerable:!0,get(){return Ne(this,_,v(this))},set(D){Ne(this,
_,D)}})}return a}function zn(s,a,_){Object.defineProperty(s,a,{configurable:!0,get(){return this==null?_:Ne(this,a,_.bind(this))},set(v){Ne(this,a,v)}})}function je(s,a){const _=Object.getPrototypeOf(
s);return a in _?void 0:_}let fn,Se=!1;const Ke={configurable:!0,get(){Se=!0}};function ln(s,a,_){const v=Object.getPrototypeOf(s._zod);if(a in v&&fn!==s._zod){fn=void 0;return}fn=s._zod,Object.defineProperty(
v,a,{configurable:!0,get(){Object.defineProperty(this,a,Ke);const D=Se;Se=!1;try{const K=_(this);return Se?delete this[a]:Object.defineProperty(this,a,{configurable:!0,writable:!0,value:K}),Se=Se||D,K}catch(K){
throw delete this[a],Se=Se||D,K}},set(D){Object.defineProperty(this,a,{configurable:!0,writable:!0,value:D})}})}function An(s,a,_,v){const D=je(s,a);D&&Object.defineProperty(D,a,{configurable:!0,get(){
const K={configurable:!0,writable:!0,enumerable:v,value:void 0};return Object.defineProperty(this,a,K),K.value=_(this),Object.defineProperty(this,a,K),K.value},set(K){Object.defineProperty(this,a,{configurable:!0,
writable:!0,enumerable:v,value:K})}})}const xn="~constantCatch";function Yn(s){const a=()=>s;return a[xn]=!0,a}}),94343:((nn,we,H)=>{H.d(we,{FsL:()=>en,IeY:()=>gt,Ikc:()=>Pe,KCZ:()=>Rn,L5J:()=>Ke,OH3:()=>nt,
SdS:()=>A,UpN:()=>et,Whr:()=>un,YOg:()=>v,YPB:()=>vt,YjP:()=>E,_H3:()=>Ee,aig:()=>Xe,cJW:()=>Bn,cl6:()=>i,euz:()=>Sn,g1P:()=>Fn,k5n:()=>Ye,lqM:()=>qe,mee:()=>o,pdi:()=>xe,q0y:()=>bt,rej:()=>ye,zMY:()=>_e,
zUr:()=>oe});var w=H(88532),p=H(56985),T=H(54723),m=H(43759),S=H(4196);const h=w.xI("ZodMiniType",(r,c)=>{if(!r._zod)throw new Error("Uninitialized schema in ZodMiniType.");p.W4.init(r,c),r.def=c,r.type=
c.type},{get with(){return this.check},set with(r){T.qh(this,"with",r)},parse(r,c){return S.qg(this,r,c,{callee:this.parse})},parseAsync(r,c){return S.EJ(this,r,c,{callee:this.parseAsync})},safeParse(r,c){
return S.xL(this,r,c)},safeParseAsync(r,c){return S.bp(this,r,c)},check(...r){const c=this.def;return this.clone({...c,checks:[...c.checks??[],...r.map(Y=>typeof Y=="function"?{_zod:{check:Y,def:{check:"\
custom"},onattach:[]}}:Y)]},{parent:!0})},clone(r,c){return T.o8(this,r,c)},brand(){return this},register(r,c){return r.add(this,c),this},apply(r,...c){return c.length===0?r(this):r(this,...c)}}),ae=w.
xI("ZodMiniString",(r,c)=>{p.$v.init(r,c),h.init(r,c)});function E(r){return m.Rl(ae,r)}const oe=w.xI("ZodMiniStringFormat",(r,c)=>{p.EY.init(r,c),ae.init(r,c)}),ue=null;function ve(r){return core._email(
ue,r)}const fe=null;function C(r){return core._guid(fe,r)}const ce=null;function Ae(r){return core._uuid(ce,r)}function Me(r){return core._uuidv4(ce,r)}function X(r){return core._uuidv6(ce,r)}function W(r){
return core._uuidv7(ce,r)}const F=null;function N(r){return core._url(F,r)}function te(r){return core._url(F,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(r)})}const le=null;
function ne(r){return core._emoji(le,r)}const G=null;function Q(r){return core._nanoid(G,r)}const L=null;function ie(r){return core._cuid(L,r)}const re=null;function $e(r){return core._cuid2(re,r)}const Ie=null;
function b(r){return core._ulid(Ie,r)}const d=null;function I(r){return core._xid(d,r)}const P=null;function y(r){return core._ksuid(P,r)}const M=null;function O(r){return core._ipv4(M,r)}const x=null;
function B(r){return core._ipv6(x,r)}const J=null;function he(r){return core._cidrv4(J,r)}const de=null;function Ze(r){return core._cidrv6(de,r)}const Te=null;function Mn(r){return core._mac(Te,r)}const Ve=null;
function tn(r){return core._base64(Ve,r)}const mn=null;function He(r){return core._base64url(mn,r)}const rn=null;function Ue(r){return core._e164(rn,r)}const on=null;function gn(r){return core._creditCard(
on,r)}const Qe=null;function Fe(r){return core._iban(Qe,r)}const Ce=null;function vn(r){return core._jwt(Ce,r)}const De=null;function Pn(r,c,Y={}){return core._stringFormat(De,r,c,Y)}function bn(r){return core.
_stringFormat(De,"hostname",regexes.hostname,r)}function sn(r){return core._stringFormat(De,"hex",regexes.hex,r)}function Re(r){return core._stringFormat(De,"currency_code",regexes.currencyCode,r)}function Je(r,c){
const Y=c?.enc??"hex",ke=`${r}_${Y}`,ct=core.regexes[ke];if(!ct)throw new Error(`Unrecognized hash format: ${ke}`);return core._stringFormat(De,ke,ct,c)}const Le=w.xI("ZodMiniNumber",(r,c)=>{p.vz.init(
r,c),h.init(r,c)});function Xe(r){return m.F7(Le,r)}const Oe=w.xI("ZodMiniNumberFormat",(r,c)=>{p.I.init(r,c),Le.init(r,c)});function un(r){return m.LK(Oe,r)}function $n(r){return core._float32(Oe,r)}
function Zn(r){return core._float64(Oe,r)}function wn(r){return core._int32(Oe,r)}function yn(r){return core._uint32(Oe,r)}const ee=w.xI("ZodMiniBoolean",(r,c)=>{p.sF.init(r,c),h.init(r,c)});function _e(r){
return m._L(ee,r)}const Be=null;function In(r){return core._bigint(Be,r)}const cn=null;function Un(r){return core._int64(cn,r)}function Ln(r){return core._uint64(cn,r)}const Tn=null;function kn(r){return core.
_symbol(Tn,r)}const Ne=null;function an(r){return core._undefined(Ne,r)}const En=null;function zn(r){return core._null(En,r)}const je=null;function fn(){return core._any(je)}const Se=w.xI("ZodMiniUnkn\
own",(r,c)=>{p.GP.init(r,c),h.init(r,c)});function Ke(){return m.em(Se)}const ln=w.xI("ZodMiniNever",(r,c)=>{p.Um.init(r,c),h.init(r,c)});function An(r){return m.G8(ln,r)}const xn=null;function Yn(r){
return core._void(xn,r)}const s=null;function a(r){return core._date(s,r)}const _=w.xI("ZodMiniArray",(r,c)=>{p.$p.init(r,c),h.init(r,c)});function v(r,c){return new _({type:"array",element:r,...T.A2(
c)})}function D(r){const c=r._zod.def.shape;return Ye(Object.keys(c))}const K=w.xI("ZodMiniObject",(r,c)=>{p.L8.init(r,c),h.init(r,c),T.X(r,"shape",Y=>Y._zod.def.shape,!1)});function Pe(r,c){const Y={
type:"object",shape:r??{},...T.A2(c)};return new K(Y)}function ye(r,c){return new K({type:"object",shape:r,catchall:An(),...T.A2(c)})}function Ee(r,c){return new K({type:"object",shape:r,catchall:Ke(),
...T.A2(c)})}function Cn(r,c){return util.extend(r,c)}function Dn(r,c){return util.safeExtend(r,c)}function qn(r,c){return util.merge(r,c)}function et(r,c){return T.Up(r,c)}function Bn(r,c){return T.cJ(
r,c)}function nt(r,c){const Y=r._zod.def;if(Y.type!=="tuple")return T.OH(hn,r,c);if(Y.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return T.o8(r,
{...Y,items:Y.items.map(ke=>new hn({type:"optional",innerType:ke}))})}function at(r,c){return util.partial(e,r,c,"exactPartial")}function ft(r,c){return util.required($,r,c)}function lt(r,c){return r.
clone(util.mergeDefs(r._zod.def,{catchall:c}))}const Kn=w.xI("ZodMiniUnion",(r,c)=>{p.cu.init(r,c),h.init(r,c)});function Rn(r,c){return new Kn({type:"union",options:r,...T.A2(c)})}const tt=null;function dt(r,c){
return new tt({type:"union",options:r,inclusive:!1,...util.normalizeParams(c)})}const rt=null;function Wn(r,c,Y){return new rt({type:"union",options:c,discriminator:r,...util.normalizeParams(Y)})}const Gn=null;
function ot(r,c){return new Gn({type:"intersection",left:r,right:c})}const jn=null;function Vn(r,c,Y){const ke=c instanceof core.$ZodType,ct=ke?Y:c,Zt=ke?c:null;return new jn({type:"tuple",items:r,rest:Zt,
...util.normalizeParams(ct)})}const dn=w.xI("ZodMiniRecord",(r,c)=>{p.h.init(r,c),h.init(r,c)});function Fn(r,c,Y){return!c||!c._zod?new dn({type:"record",keyType:E(),valueType:r,...T.A2(c)}):new dn({
type:"record",keyType:r,valueType:c,...T.A2(Y)})}function it(r,c,Y){return new dn({type:"record",keyType:r,valueType:c,...util.normalizeParams(Y),partial:!0})}function u(r,c,Y){return new dn({type:"re\
cord",keyType:r,valueType:c,mode:"loose",...util.normalizeParams(Y)})}const f=null;function k(r,c,Y){return new f({type:"map",keyType:r,valueType:c,...util.normalizeParams(Y)})}const q=null;function me(r,c){
return new q({type:"set",valueType:r,...util.normalizeParams(c)})}const ge=w.xI("ZodMiniEnum",(r,c)=>{p.VO.init(r,c),h.init(r,c),r.options=[...r._zod.values]});function Ye(r,c){const Y=Array.isArray(r)?
Object.fromEntries(r.map(ke=>[ke,ke])):r;return new ge({type:"enum",entries:Y,...T.A2(c)})}function On(r,c){return new ge({type:"enum",entries:r,...util.normalizeParams(c)})}const Hn=w.xI("ZodMiniLite\
ral",(r,c)=>{p.nu.init(r,c),h.init(r,c)});function Sn(r,c){return new Hn({type:"literal",values:Array.isArray(r)?r:[r],...T.A2(c)})}const Qn=null;function st(r){return core._file(Qn,r)}const pn=w.xI("\
ZodMiniTransform",(r,c)=>{p.Wc.init(r,c),h.init(r,c)});function xe(r){return new pn({type:"transform",transform:r})}const hn=w.xI("ZodMiniOptional",(r,c)=>{p.ig.init(r,c),h.init(r,c)});function qe(r){
return new hn({type:"optional",innerType:r})}const e=null;function n(r){return new e({type:"optional",innerType:r})}const t=w.xI("ZodMiniNullable",(r,c)=>{p.qc.init(r,c),h.init(r,c)});function o(r){return new t(
{type:"nullable",innerType:r})}function i(r){return qe(o(r))}const l=null;function g(r,c){return new l({type:"default",innerType:r,get defaultValue(){return typeof c=="function"?c():util.shallowClone(
c)}})}const z=w.xI("ZodMiniPrefault",(r,c)=>{p.VF.init(r,c),h.init(r,c)});function A(r,c){return new z({type:"prefault",innerType:r,get defaultValue(){return typeof c=="function"?c():T.yG(c)}})}const $=null;
function Z(r,c){return new $({type:"nonoptional",innerType:r,...util.normalizeParams(c)})}const U=null;function V(r){return new U({type:"success",innerType:r})}const R=null;function j(r,c){return new R(
{type:"catch",innerType:r,catchValue:typeof c=="function"?c:core.util.constantCatch(c)})}const pe=null;function be(r){return core._nan(pe,r)}const We=w.xI("ZodMiniPipe",(r,c)=>{p._m.init(r,c),h.init(r,
c)});function en(r,c){return new We({type:"pipe",in:r,out:c})}const _n=null;function Nn(r,c,Y){return new _n({type:"pipe",in:r,out:c,transform:Y.decode,reverseTransform:Y.encode})}function ze(r){const c=r.
_zod.def;return new _n({type:"pipe",in:c.out,out:c.in,transform:c.reverseTransform,reverseTransform:c.transform})}const se=null;function Ge(r){return new se({type:"readonly",innerType:r})}const Jn=null;
function pt(r,c){return new Jn({type:"template_literal",parts:r,...util.normalizeParams(c)})}const Xn=null;function ut(r){return new Xn({type:"lazy",getter:r})}const ht=null;function _t(r){return new ht(
{type:"promise",innerType:r})}const mt=w.xI("ZodMiniCustom",(r,c)=>{p.b0.init(r,c),h.init(r,c)});function wt(r,c){const Y=new core.$ZodCheck({check:"custom",...util.normalizeParams(c)});return Y._zod.
check=r,Y}function gt(r,c){return m.FO(mt,r??(()=>!0),c)}function vt(r,c={}){return m.fU(mt,r,c)}function yt(r,c){return core._superRefine(r,c)}const bt=m.q0,zt=m.mI;class At{constructor(...c){}}function Mt(r,c={}){
const Y=gt(ke=>ke instanceof r,c);return Y._zod.bag.Class=r,Y._zod.check=ke=>{ke.value instanceof r||ke.issues.push({code:"invalid_type",expected:r.name,input:ke.value,inst:Y,path:[...Y._zod.def.path??
[]]})},Y}const Pt=(...r)=>core._stringbool({Codec:_n,Boolean:ee,String:ae},...r);function It(){const r=ut(()=>Rn([E(),Xe(),_e(),zn(),v(r),Fn(E(),r)]));return r}const $t=null;function kt(r){return new $t(
{type:"function",input:Array.isArray(r?.input)?Vn(r?.input):r?.input??v(Ke()),output:r?.output??Ke()})}})};
